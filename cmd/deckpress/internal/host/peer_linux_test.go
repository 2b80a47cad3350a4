package host_test

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
)

func TestAnotherUserGetsNoAnswer(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || os.Geteuid() != 0 {
		t.Skip("skipped: it takes root and bash to ask as another user")
	}
	ready := make(chan string)
	photos := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "our photos") })
	go host.Serve(t.Context(), 0, photos, func(address string) { ready <- address })
	address, _ := url.Parse(<-ready)
	const get = `exec 3<>/dev/tcp/127.0.0.1/$0; printf 'GET / HTTP/1.0\r\nHost: 127.0.0.1:%s\r\n\r\n' $0 >&3; cat <&3`
	for uid, want := range map[uint32]bool{0: true, 65534: false} {
		ask := exec.Command("bash", "-c", get, address.Port())
		ask.Dir, ask.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uid}}
		answer, err := ask.Output()
		if strings.Contains(string(answer), "our photos") != want || ask.ProcessState == nil {
			t.Errorf("user %d got %q (%v)", uid, answer, err)
		}
	}
}
