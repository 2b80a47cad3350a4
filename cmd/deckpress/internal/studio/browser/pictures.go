//go:build js

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"io"
)

// decode has the browser read and shrink a photo, which it does many times faster than WebAssembly.
func decode(ctx context.Context, data []byte, maxSide int) (image.Image, error) {
	pixels, err := await(worker.Call("decode", toJS(data), maxSide))
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	decoded := image.NewNRGBA(image.Rect(0, 0, pixels.Get("width").Int(), pixels.Get("height").Int()))
	toGo(decoded.Pix, pixels.Get("data"))
	return decoded, nil
}

// convert has the browser turn a picture that we cannot read into JPEG or PNG.
func convert(ctx context.Context, data []byte) ([]byte, error) {
	converted, err := await(worker.Call("convert", toJS(data)))
	switch brands := data[:min(len(data), 40)]; {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return io.ReadAll(openBlob(converted, ""))
	case bytes.Contains(brands, []byte("ftyp")) && !bytes.Contains(brands, []byte("avi")):
		return nil, errors.New("this browser cannot read HEIC pictures; save them as JPEG, or open this page in Safari")
	}
	return nil, errors.New("this browser cannot read this kind of picture; save it as JPEG or PNG")
}
