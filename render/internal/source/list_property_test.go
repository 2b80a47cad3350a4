package source_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/deckpress/deckpress/render"
)

// Lists are made of odd rows and cells. Each cell must then be in a symbol, or
// in a line or a column that the message names.
func TestEveryCellIsPrintedOrAccountedFor(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 1))
	pick := func(items ...string) string { return items[random.IntN(len(items))] }
	for range 1500 {
		separator, width, label := pick(",", ";", "\t"), 1+random.IntN(4), pick("", "", "", "%d. ", "%d)\x00", "%d\x00")
		var rows [][]string
		above := random.IntN(3)
		for range above {
			row := make([]string, 1+random.IntN(width)*random.IntN(2))
			for i := range row {
				row[i] = pick("name", "crop", "Notes", "No.", "English", "caption", "file", "face", "Unit", "colour", "")
			}
			rows = append(rows, row)
		}
		for r := range 1 + random.IntN(5) {
			row := make([]string, max(1, width-random.IntN(4)/3))
			for i := range row {
				row[i] = pick("", "Word", "word", "9") + fmt.Sprint(r+1, "0", i, "7")
				if random.IntN(9) == 0 {
					row[i] = ""
				}
			}
			if label != "" {
				row = append(strings.Split(fmt.Sprintf(label, r+1)+row[0], "\x00"), row[1:]...)
			}
			rows = append(rows, row)
		}
		var text string
		for _, row := range rows {
			text += strings.Join(row, separator) + "\n"
		}
		opts := []render.ListOptions{{}, {}, {}, {Each: true}, columns("face,skip"), columns("name,caption"), columns("face"), {Numbered: true}}[random.IntN(8)]
		opts.Header = render.Header(random.IntN(3))
		name := pick("a.csv", "a.txt")
		symbols, warnings, err := render.List(t.Context(), files{name: text}.fs(), name, opts)
		if err != nil {
			continue
		}
		var printed []string
		for _, symbol := range symbols {
			for _, face := range symbol.Faces {
				printed = append(printed, face.Word)
			}
		}
		onCards, said := strings.Join(printed, "\n"), fmt.Sprint(warnings)
		for r, row := range rows {
			for i, cell := range row {
				if strings.Contains(said, "before its lines") {
					cell = strings.TrimLeft(strings.TrimPrefix(cell, fmt.Sprint(r+1-above)), ".) ")
				}
				const account = `skipped.*line %[1]d \(|line %[1]d \(.*\) (for a|is the) header|` +
					`column %[2]d \(.*(not printed|are cut|the ink)|(not printed|are cut|the ink).*\(column %[2]d:`
				lost := slices.ContainsFunc(strings.Fields(cell), func(word string) bool { return !strings.Contains(onCards, word) })
				if lost && !regexp.MustCompile(fmt.Sprintf(account, r+1, i+1)).MatchString(said) {
					t.Fatalf("%s, %+v: %q in line %d is lost from\n%s\nThe symbols are %s, and the message is %s", name, opts, cell, r+1, text, describe(symbols), said)
				}
			}
		}
	}
}

// workbook saves what fill puts into a new spreadsheet.
func workbook(t *testing.T, fill func(book *excelize.File)) string {
	book := excelize.NewFile()
	fill(book)
	saved, err := book.WriteToBuffer()
	check(t, err)
	return saved.String()
}

func TestCellsOfASpreadsheetAreAsItShowsThem(t *testing.T) {
	saved := workbook(t, func(book *excelize.File) {
		for i, row := range []struct {
			word, format string
			value        float64
		}{{"half", "0%", 0.5}, {"hidden", "0", 1}, {"price", `0.00" €"`, 2.5}, {"noon", "h:mm", 0.5}, {"third", "# ?/?", 1.0 / 3}, {"day", "d mmmm", 45000}, {"sum", "General", 0.1 + 0.2}} {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &row.format})
			check(t, err)
			cell := fmt.Sprint("C", i+3)
			check(t, book.SetCellStr("Sheet1", fmt.Sprint("B", i+3), row.word))
			check(t, book.SetCellFloat("Sheet1", cell, row.value, -1, 64))
			check(t, book.SetCellStyle("Sheet1", cell, cell, style))
		}
		check(t, book.SetRowVisible("Sheet1", 4, false))
		check(t, book.SetCellStr("Sheet1", "A3", "easy"))
		check(t, book.SetCellStr("Sheet1", "E5", "ask again"))
		check(t, book.SetColVisible("Sheet1", "A", false))
		check(t, book.SetColVisible("Sheet1", "D:F", false))
		_, err := book.NewSheet("Unit 2")
		check(t, err)
		check(t, book.SetCellStr("Unit 2", "A1", "more"))
	})
	symbols, said := files{"a.xlsx": saved}.list(t, "a.xlsx", render.ListOptions{})
	if got, want := describe(symbols), "half+50%|price+2.50 €|noon+12:00|third+1/3|day+15 March|sum+0.3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, want := range []string{"skipped line 4 (hidden, 1)", "skipped 2 hidden columns (A and E)", `such as "Unit 2"`} {
		if !strings.Contains(said, want) {
			t.Errorf("want %q in %s", want, said)
		}
	}
}

func TestHarmfulSpreadsheetsAreRefused(t *testing.T) {
	sound := workbook(t, func(*excelize.File) {})
	withSheet := func(rows string, stated uint64) string {
		archive, err := zip.NewReader(strings.NewReader(sound), int64(len(sound)))
		check(t, err)
		var packed bytes.Buffer
		w := zip.NewWriter(&packed)
		for _, part := range archive.File {
			if part.Name != "xl/worksheets/sheet1.xml" {
				check(t, w.Copy(part))
			}
		}
		sheet, err := w.Create("xl/worksheets/sheet1.xml")
		check(t, err)
		fmt.Fprint(sheet, "<worksheet><sheetData>", rows, "</sheetData></worksheet>")
		_, err = w.CreateRaw(&zip.FileHeader{Name: "xl/more.xml", UncompressedSize64: stated})
		check(t, err)
		check(t, w.Close())
		return packed.String()
	}
	for want, saved := range map[string]string{
		"over 64 MB":         withSheet("", 1<<40),
		"over 1000000 cells": withSheet(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 100), 0),
		"damaged":            withSheet(`<row r="1"><c r="A1"><v>1</v></c></row><row r="2"><c r="?"><v>2</v></c></row>`, 0),
		"is empty":           sound,
	} {
		if got := (files{"a.xlsx": saved}).refusal(t, "a.xlsx"); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}
