// Package picture turns an uploaded file into the pictures that are served. Only its pixels are
// kept: they are turned upright, converted to sRGB, scaled and encoded anew.
package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/sync/semaphore"

	"onsale/domain/shop"
)

// size is a box that a picture is scaled to fit, and the most bytes that it may then take.
type size struct{ width, height, bytes int }

// The sizes that are served. A show's page starts with a logo, the icon and the show's small picture.
var (
	largeLogo = size{480, 120, 24 << 10}
	smallLogo = size{64, 64, 6 << 10}
	largeShow = size{1200, 1200, 120 << 10}
	smallShow = size{192, 192, 8 << 10}
)

// decoding lets a process decode one file at a time, since each may take hundreds of megabytes.
var decoding = semaphore.NewWeighted(1)

// Prepare makes a picture of a file's content, or refuses it.
func Prepare(ctx context.Context, kind shop.PictureKind, file []byte) (shop.Picture, error) {
	if err := decoding.Acquire(ctx, 1); err != nil {
		return shop.Picture{}, err
	}
	defer decoding.Release(1)
	original, err := decode(file)
	if err != nil {
		return shop.Picture{}, err
	}
	if kind == shop.Logo {
		large := largeLogo.fit(original)
		icon := imaging.PasteCenter(imaging.New(smallLogo.width, smallLogo.height, color.Transparent), smallLogo.fit(large))
		return shop.Picture{Kind: kind, Large: asPNG(large, largeLogo.bytes), Small: asPNG(icon, smallLogo.bytes)}, nil
	}
	large := onWhite(largeShow.fit(original))
	small := imaging.Fill(large, smallShow.width, smallShow.height, imaging.Center, imaging.CatmullRom)
	return shop.Picture{Kind: kind, Large: asJPEG(large, largeShow.bytes), Small: asJPEG(small, smallShow.bytes)}, nil
}

// ReadFile is Prepare for a file on disk.
func ReadFile(ctx context.Context, kind shop.PictureKind, path string) (shop.Picture, error) {
	file, err := os.Open(path)
	if err != nil {
		return shop.Picture{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return shop.Picture{}, err
	}
	p, err := Prepare(ctx, kind, data)
	if err != nil {
		return p, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

// fit scales a picture down into the box, and never up. The result has 8 bits a channel.
func (s size) fit(img image.Image) image.Image {
	return imaging.Clone(imaging.Fit(img, s.width, s.height, imaging.CatmullRom))
}

func onWhite(img image.Image) image.Image {
	return imaging.OverlayCenter(imaging.New(img.Bounds().Dx(), img.Bounds().Dy(), color.White), img, 1)
}

// shrunk is a fifth smaller each way.
func shrunk(img image.Image) image.Image {
	return size{width: max(img.Bounds().Dx()*4/5, 1), height: max(img.Bounds().Dy()*4/5, 1)}.fit(img)
}

// asPNG gives up pixels until the file is small enough.
func asPNG(img image.Image, maxBytes int) []byte {
	for ; ; img = shrunk(img) {
		var file bytes.Buffer
		_ = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, img) // a buffer takes every write
		if file.Len() <= maxBytes {
			return file.Bytes()
		}
	}
}

// asJPEG gives up some quality, and then pixels, until the file is small enough.
func asJPEG(img image.Image, maxBytes int) []byte {
	for ; ; img = shrunk(img) {
		for _, quality := range []int{84, 72, 60} {
			var file bytes.Buffer
			_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}) // a buffer takes every write
			if file.Len() <= maxBytes {
				return file.Bytes()
			}
		}
	}
}
