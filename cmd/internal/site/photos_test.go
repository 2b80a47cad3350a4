package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"slices"
)

func asJPEG(pixels image.Image) []byte {
	var file bytes.Buffer
	jpeg.Encode(&file, pixels, &jpeg.Options{Quality: 90}) // writing to memory cannot fail
	return file.Bytes()
}

// photo is a small one of coloured blocks, unlike that of any other seed.
func photo(seed uint64) []byte {
	pixels, random := image.NewRGBA(image.Rect(0, 0, 160, 120)), rand.NewPCG(seed, 0)
	for i := range 12 {
		c := random.Uint64()
		block := image.Rect(0, 0, 40, 40).Add(image.Pt(i%4, i/4).Mul(40))
		draw.Draw(pixels, block, image.NewUniform(color.RGBA{uint8(c), uint8(c >> 8), uint8(c >> 16), 255}), image.Point{}, draw.Src)
	}
	return asJPEG(pixels)
}

var red, green = color.RGBA{200, 40, 40, 255}, color.RGBA{30, 160, 60, 255}

// sidewaysPhoto is large enough for the browser's decoder. Turned upright as its EXIF data says, it is red above green.
func sidewaysPhoto() []byte {
	pixels := image.NewRGBA(image.Rect(0, 0, 2000, 1500))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(green), image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 1000, 1500), image.NewUniform(red), image.Point{}, draw.Src)
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(asJPEG(pixels), 2, []byte(turnRight)...)
}

// stripedPhoto has lines so fine that it is an even grey when it is shrunk well.
func stripedPhoto() []byte {
	pixels := image.NewGray(image.Rect(0, 0, 1001, 100))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(i % pixels.Stride % 3 * 120)
	}
	return asJPEG(pixels)
}
