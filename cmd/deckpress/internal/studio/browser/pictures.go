//go:build js

package main

import (
	"bytes"
	"context"
	"image"
	"syscall/js"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// decode has the browser read and shrink a photo, which it does many times faster than WebAssembly.
func decode(ctx context.Context, data []byte, part image.Rectangle, maxSide int) (image.Image, error) {
	var decoded *image.NRGBA
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		width, height, top, rows := args[0].Int(), args[1].Int(), args[2].Int(), args[3]
		if top == 0 {
			decoded = image.NewNRGBA(image.Rect(0, 0, width, height))
		}
		return toGo(decoded.Pix[top*decoded.Stride:][:rows.Length()], rows)
	})
	defer take.Release()
	_, err := await(worker.Call("decode", toJS(data), []any{part.Min.X, part.Min.Y, part.Dx(), part.Dy()}, maxSide, take))
	switch brands := data[:min(len(data), 40)]; {
	case err == nil || ctx.Err() != nil:
		return decoded, ctx.Err()
	case bytes.Contains(brands, []byte("ftyp")) && !bytes.Contains(brands, []byte("avi")):
		return nil, message.Errorf("this browser cannot read HEIC pictures; save them as JPEG, or open this page in Safari")
	}
	return nil, message.Errorf("this browser cannot read this kind of picture; save it as JPEG or PNG")
}

// letter has the browser draw with the device's fonts, which it lets no page read.
func letter(text, lang string, bold bool) *render.Lettering {
	drawn := worker.Call("letter", text, lang, bold)
	if drawn.IsNull() {
		return nil
	}
	sent, corner := drawn.Get("pixels"), image.Pt(drawn.Get("left").Int(), drawn.Get("top").Int())
	pixels := image.NewNRGBA(image.Rect(0, 0, sent.Get("width").Int(), sent.Get("height").Int()).Add(corner))
	toGo(pixels.Pix, sent.Get("data"))
	return &render.Lettering{Pixels: pixels, Em: drawn.Get("em").Float(), Advance: drawn.Get("advance").Float()}
}
