package main_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Every request goes to the test's own studio; only its headers tell of other sites.
func TestStudioAnswersOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	address := must(url.Parse(s.url))
	if address.Hostname() != "127.0.0.1" {
		t.Errorf("the studio listens at %s, want loopback", s.url)
	}
	port := ":" + address.Port()
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Host", "127.0.0.1" + port, 200},
		{"Host", "localhost" + port, 200},
		{"Origin", "http://127.0.0.1" + port, 200},
		{"Sec-Fetch-Site", "same-origin", 200},
		{"Host", "other.example" + port, 403},
		{"Host", "localhost.other.example" + port, 403},
		{"Host", "127.0.0.1", 403},
		{"Origin", "http://other.example", 403},
		{"Origin", "http://127.0.0.1", 403},
		{"Origin", "null", 403},
		{"Sec-Fetch-Site", "cross-site", 403},
		{"Sec-Fetch-Site", "same-site", 403},
	} {
		for _, route := range []string{"GET main.js", "GET api/start", "PUT api/project", "POST api/upload", "POST api/download?as=saved"} {
			method, path, _ := strings.Cut(route, " ")
			r := s.request(method, path, []byte("{}"))
			if r.Header.Set(c.header, c.value); c.header == "Host" {
				r.Host = c.value
			}
			response, _ := s.send(r)
			if response.StatusCode != c.want {
				t.Errorf("%s with %s %s: status %d, want %d", route, c.header, c.value, response.StatusCode, c.want)
			}
			if policy := response.Header.Get("Content-Security-Policy"); c.want == 200 && !strings.Contains(policy, "default-src 'self'") {
				t.Errorf("%s may load from elsewhere: its policy is %q", route, policy)
			}
		}
	}
}

func TestStudioReadsOnlyUploadsAndWritesOnlyItsOwnFolder(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	// These lie two folders above the uploads. Each would be accepted if it were uploaded.
	private := files{"private.jpg": photo(1), "private.txt": []byte(fanoTable)}
	for name, content := range private {
		check(t, os.WriteFile(filepath.Join(s.temp, name), content, 0o600))
	}
	for _, folder := range []string{"../../", filepath.ToSlash(s.temp) + "/"} {
		picture, table := folder+"private.jpg", folder+"private.txt"
		for option, path := range map[string]string{"symbols": picture, "back": picture, "design": table} {
			if a := s.post("api/preview", project{Values: values{option: {path}, "cards": {"3"}}}); a.Problem.Option != option {
				t.Errorf("%s = %s: got %+v, want it refused", option, path, a)
			}
		}
		withPicture := project{Symbols: []entry{{Faces: []string{picture}}}}
		for route, a := range map[string]answer{
			"preview":     s.post("api/preview", withPicture),
			"save":        s.post("api/download?as=saved", withPicture),
			"a list":      s.upload("symbols", files{"list.csv": []byte("name,face\nmine," + strings.Replace(picture, "..", "../..", 1))}),
			"a deck file": s.upload("open", files{"deck.toml": fmt.Appendf(nil, "format = 1\ndesign = 'dobble'\nback = '%s'", picture)}),
		} {
			if a.Problem.Message == "" {
				t.Errorf("%s reads %s: %+v", route, picture, a)
			}
		}
		if response, _ := s.send(s.request("GET", "api/face?face="+url.QueryEscape(picture), nil)); response.StatusCode != http.StatusNotFound {
			t.Errorf("the face %s: status %d, want 404", picture, response.StatusCode)
		}
	}

	outside := files{"../../../out.jpg": photo(2)}
	s.sound(s.upload("symbols", outside))
	s.sound(s.upload("symbols", files{"in.zip": outside.zipped()}))
	s.download(project{Values: values{"design": {"petersen"}, "output": {filepath.Join(s.temp, "out.pdf")}}}, "pdf")
	if runtime.GOOS == "windows" {
		t.Skip("skipped the rest: a test cannot press Ctrl-C here")
	}
	if err := s.stop(); err != nil {
		t.Errorf("after Ctrl-C: %v, want exit code 0", err)
	}
	if left := must(fs.Glob(os.DirFS(s.temp), "*")); !slices.Equal(left, []string{"private.jpg", "private.txt"}) {
		t.Errorf("the temporary folder holds %v, want only the test's own two files", left)
	}
}

func TestStudioExplainsBadUploads(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	inZip := func(f files) files { return files{"in.zip": f.zipped()} }
	for _, c := range []struct {
		option  string
		uploads files
		added   int
		says    string
	}{
		{"symbols", files{}, 0, "no files"},
		{"symbols", files{"good.jpg": photo(1), "cut short.jpg": photo(2)[:200]}, 1, "cut short.jpg"},
		{"symbols", files{"good.jpg": photo(1), "notes.pdf": []byte("%PDF-1.4")}, 1, "notes.pdf: skipped"},
		{"symbols", files{"good.jpg": photo(1), "other.toml": []byte("colour = 3")}, 1, "not opened as a saved deck"},
		{"symbols", files{"broken.zip": []byte("PK\x03\x04")}, 0, "broken.zip: the zip file is damaged"},
		{"symbols", inZip(inZip(inZip(photos("deep.jpg")))), 0, "unpack it first"},
		{"open", inZip(photos("a.jpg")), 0, "no saved deck"},
		{"open", files{"deck.toml": []byte("format = 1\ndesign = 'dobble'\nsymbols = ['photos']")}, 0, "did not come with it"},
	} {
		a := s.upload(c.option, c.uploads)
		said := a.Problem.Message + strings.Join(a.Warnings, "\n")
		if len(a.Added) != c.added || !strings.Contains(said, c.says) || strings.Contains(said, "upload-") {
			t.Errorf("added %d and said %q; want %d and %q, without the studio's folders", len(a.Added), said, c.added, c.says)
		}
	}
}

func TestStudioTiesProblemsToSettings(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	for option, text := range map[string]string{"size": "400", "gap": "wide", "per-card": "32", "back": "gone.png", "cards": "999"} {
		if a := s.post("api/preview", project{Values: values{option: {text}, "effort": {"draft"}}}); a.Problem.Option != option {
			t.Errorf("%s = %s: the problem is %+v", option, text, a.Problem)
		}
	}
	twice := s.preview(project{Symbols: []entry{{Faces: []string{"word:dog"}}, {Faces: []string{"word:dog"}}}})
	if said := strings.Join(twice.Remarks, "\n"); !slices.Equal(twice.Unused, []int{1}) || !strings.Contains(said, "dog") || strings.Contains(said, ".csv") {
		t.Errorf("a repeated word: left out %v and said %q", twice.Unused, said)
	}
}

func TestStudioRefusesBadRequests(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	shown := s.preview(project{Values: values{"design": {"petersen"}}})
	for _, path := range []string{
		"api/preview/old/page/0", "api/preview/old/deal", "api/preview/" + shown.ID + "/page/99", "api/layout/" + shown.Layout + "/card/-1",
		"api/layout/" + shown.Layout + "/symbol/0", "api/download/old", "api/sample/chess", "api/face", "api/face?face=icons:nothing",
	} {
		if response, _ := s.send(s.request("GET", path, nil)); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: status %d, want 404", path, response.StatusCode)
		}
	}
	for _, body := range []string{"[", `{"values": {"title": ["` + strings.Repeat("a", 2<<20) + `"]}}`} {
		if response, _ := s.send(s.request("PUT", "api/project", []byte(body))); response.StatusCode != http.StatusBadRequest {
			t.Errorf("a project of %d bytes: status %d, want 400", len(body), response.StatusCode)
		}
	}
}

func TestStudioCancelsOutdatedPreview(t *testing.T) {
	t.Parallel()
	s := startStudio(t)
	long := project{Values: values{"per-card": {"14"}, "effort": {"best"}}}
	response, err := http.DefaultClient.Do(s.request("POST", "api/preview", must(json.Marshal(long))))
	check(t, err)
	defer response.Body.Close()
	events := bufio.NewReader(response.Body)
	must(events.ReadBytes('\n')) // it has begun

	if next := s.preview(project{Values: values{"design": {"petersen"}}}); next.Ready != 10 {
		t.Errorf("the next preview has %d cards, want 10", next.Ready)
	}
	if rest := must(io.ReadAll(events)); bytes.Contains(rest, []byte(`"ready":183`)) || bytes.Contains(rest, []byte(`"problem"`)) {
		t.Errorf("the outdated preview did not end quietly: %.300s", rest)
	}
}

func TestServeExplainsTakenPort(t *testing.T) {
	t.Parallel()
	port := must(url.Parse(startStudio(t).url)).Port()
	cmd := exec.Command("deckpress", "serve", "--no-open", "--port", port)
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !bytes.Contains(out, []byte("choose another --port")) {
		t.Errorf("exit code %d and %q", cmd.ProcessState.ExitCode(), out)
	}
}
