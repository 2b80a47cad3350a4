package main

import (
	"slices"
	"testing"
)

// decodes looks at the decoder itself, since on the page the program's own would step in for it unseen.
func decodes(t *testing.T, b *tab) {
	b.visit(blankPage)
	type picture struct {
		Width, Height int
		Column        [][4]int // the middle one
		Row           []int    // the red of the middle one
	}
	decode := func(file []byte, part [4]int, maxSide int) picture {
		return eval[picture](b, `(async (file, part, maxSide, p = { column: [], row: [] }) => {
			await (await load("pictures.js")).decode(file, part, maxSide, (width, height, top, rows) => {
				Object.assign(p, { width, height });
				for (let at = 0; at < rows.length; at += 4 * width) p.column.push([...rows.subarray(at + 4 * (width >> 1)).slice(0, 4)]);
				if (top === 0) p.row = [...rows.slice(4 * width, 8 * width)].filter((_, i) => i %% 4 === 0);
			});
			return p;
		})(bytesOf(%s), %s, %s)`, file, part, maxSide)
	}
	near := func(got [4]int, r, g, b uint8) bool {
		return slices.EqualFunc(got[:], []uint8{r, g, b, 255}, func(a int, b uint8) bool { return max(a-int(b), int(b)-a) < 6 })
	}
	sideways := sidewaysPhoto()
	for _, side := range []int{100, 400} { // for the first, a browser may decode at half the size
		p := decode(sideways, [4]int{500, 900, 200, 400}, side)
		if p.Width != side/2 || p.Height != side || !near(p.Column[side/5], red.R, red.G, red.B) || !near(p.Column[side*3/10], green.R, green.G, green.B) {
			t.Errorf("a part that is red for its first quarter has %d×%d pixels: %v", p.Width, p.Height, p.Column)
		}
	}
	for _, side := range []int{100, 1800, 2000} { // the larger come in two strips
		p := decode(sideways, [4]int{}, side)
		if p.Width != side*3/4 || p.Height != side || len(p.Column) != side {
			t.Fatalf("for a side of %d it gives %d×%d pixels in %d rows", side, p.Width, p.Height, len(p.Column))
		}
		for y, got := range p.Column {
			if y < side*48/100 && !near(got, red.R, red.G, red.B) || y > side*52/100 && !near(got, green.R, green.G, green.B) {
				t.Fatalf("row %d of %d is %v", y, side, got)
			}
		}
	}
	for _, side := range []int{100, 130, 230} {
		row := decode(stripedPhoto(), [4]int{}, side).Row
		if row = row[2 : len(row)-2]; slices.Max(row)-slices.Min(row) > 80 {
			t.Errorf("shrunk to %d pixels, fine lines range from %d to %d", side, slices.Min(row), slices.Max(row))
		}
	}
}

func letters(t *testing.T, b *tab) {
	b.visit(blankPage)
	for text, want := range map[string]string{
		"猫": "blue", "さ": "blue", "محمد": "blue", "שלום": "blue", "नमस्ते": "blue", " ": "blank",
		"❤️": "coloured", "👩🏽‍🚀": "coloured", "🇭🇺": "coloured", "1️⃣": "coloured",
		// The first is a Seal character, which no font of the tests has. The others are not assigned.
		"\U0003D000": "refused", "\u0557": "refused", "مح\u05ffمد": "refused",
	} {
		got := eval[string](b, `load("letters.js").then(({ letter }) => {
			const drawn = letter(%s, "", true);
			if (!drawn) return "refused";
			const { data, width, height } = drawn.pixels;
			let kind = "blank";
			for (let i = 0; i < width * height; i++) {
				if (data[4 * i + 3] < 128) continue;
				if (i < width || i >= width * (height - 1) || (i + 1) %% width < 2) return "cut off";
				if (data[4 * i] > 24 || data[4 * i + 2] < 231) kind = "coloured";
				else if (kind === "blank") kind = "blue";
			}
			return kind;
		})`, text)
		if got != want {
			t.Errorf("%+q is %s, want %s", text, got, want)
		}
	}
}
