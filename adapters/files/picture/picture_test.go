package picture_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"onsale/adapters/files/picture"
	"onsale/domain"
	"onsale/domain/shop"
	"onsale/domain/testkit/expect"
)

// Each file in testdata is 64 by 32 pixels, red on the left, and blue or clear on the right. The
// sideways ones say in their EXIF that the left is up, and name a phone and a place. Two have one colour, which they are named for.
func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	expect.OK(t, err)
	return file
}

func prepare(t *testing.T, kind shop.PictureKind, file []byte) (shop.Picture, image.Image) {
	t.Helper()
	p, err := picture.Prepare(t.Context(), kind, file)
	expect.OK(t, err)
	img, format, err := image.Decode(bytes.NewReader(p.Large))
	expect.OK(t, err)
	expect.Equal(t, "the format", "image/"+format, kind.MediaType())
	return p, img
}

func colourAt(img image.Image, x, y int) string {
	switch c := color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA); {
	case c.A == 0:
		return "clear"
	case min(c.R, c.G, c.B) > 230:
		return "white"
	case c.R > 200 && c.B < 60:
		return "red"
	case c.B > 200 && c.R < 60:
		return "blue"
	}
	return "another colour"
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	for _, name := range []string{"sideways.jpg", "sideways.webp", "sideways.png"} {
		file := sample(t, name)
		p, img := prepare(t, shop.ShowPicture, append(file, "<script>after the end</script>"...))
		expect.Equal(t, name, []any{img.Bounds().Size(), colourAt(img, 16, 8), colourAt(img, 16, 56)}, []any{image.Pt(32, 64), "red", "blue"})
		expect.Equal(t, name+" names the phone", bytes.Contains(file, []byte("SecretPhone")), true)
		for _, trace := range []string{"SecretPhone", "Exif", "script"} {
			expect.Equal(t, name+" keeps "+trace, bytes.Contains(append(p.Large, p.Small...), []byte(trace)), false)
		}
	}
}

func TestALogoKeepsItsTransparencyAndAShowsPictureGoesOnWhite(t *testing.T) {
	for _, name := range []string{"clear.png", "clear.webp", "clear-lossy.webp"} {
		_, logo := prepare(t, shop.Logo, sample(t, name))
		_, show := prepare(t, shop.ShowPicture, sample(t, name))
		expect.Equal(t, name, []string{colourAt(logo, 8, 16), colourAt(logo, 56, 16), colourAt(show, 56, 16)}, []string{"red", "clear", "white"})
	}
}

func TestFilesFromPrintersAndWithBrokenMetadataAreRead(t *testing.T) {
	for name, file := range map[string][]byte{
		"CMYK": sample(t, "cmyk.jpg"), "indexed": sample(t, "indexed.png"), "the first frame": sample(t, "animated.png"),
		"broken EXIF": bytes.Replace(sample(t, "sideways.jpg"), []byte("Exif\x00\x00MM\x00*\x00\x00"), []byte("Exif\x00\x00MM\x00*\xff\xff"), 1),
	} {
		_, img := prepare(t, shop.ShowPicture, file)
		expect.Equal(t, name, []string{colourAt(img, 8, 16), colourAt(img, 56, 16)}, []string{"red", "blue"})
	}
}

func TestEvenNoiseIsScaledToTheStatedBytes(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, 1300, 500))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var file bytes.Buffer
	expect.OK(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, noise))
	for kind, limits := range map[shop.PictureKind][2]int{shop.Logo: {24 << 10, 6 << 10}, shop.ShowPicture: {120 << 10, 8 << 10}} {
		p, img := prepare(t, kind, file.Bytes())
		if len(p.Large) > limits[0] || len(p.Small) > limits[1] || img.Bounds().Dx() > 1200 {
			t.Errorf("a %s takes %d and %d bytes, at %v", kind, len(p.Large), len(p.Small), img.Bounds())
		}
	}
}

// claiming gives a PNG's header another size.
func claiming(file []byte, width, height uint32) []byte {
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestWhatIsNoPictureOrTooLargeIsRefusedWithTheCause(t *testing.T) {
	for name, c := range map[string]struct {
		file  []byte
		code  domain.Code
		cause string
	}{
		"empty":           {nil, domain.Invalid, "empty"},
		"SVG":             {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), domain.Invalid, "not a PNG, JPEG or WebP"},
		"GIF":             {sample(t, "picture.gif"), domain.Invalid, "not a PNG, JPEG or WebP"},
		"markup as PNG":   {[]byte("\x89PNG\r\n\x1a\n<html><script></script></html>"), domain.Invalid, "PNG file cannot be read"},
		"cut short":       {sample(t, "clear.png")[:60], domain.Invalid, "cut short"},
		"animated WebP":   {sample(t, "animated.webp"), domain.Invalid, "animated"},
		"too many pixels": {claiming(sample(t, "clear.png"), 6000, 5000), domain.TooLarge, "6000 by 5000 pixels"},
		"too wide":        {claiming(sample(t, "clear.png"), 100_000, 16), domain.TooLarge, "12000 a side"},
		"too small":       {claiming(sample(t, "clear.png"), 1, 1), domain.Invalid, "at least 16"},
		"too many bytes":  {append(sample(t, "clear.png"), make([]byte, picture.MaxBytes)...), domain.TooLarge, "12 MiB"},
	} {
		_, err := picture.Prepare(t.Context(), shop.Logo, c.file)
		if domain.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %s with %q", name, err, c.code, c.cause)
		}
	}
}

func TestALossyWebPKeepsItsWhiteAndItsBlack(t *testing.T) {
	for name, want := range map[string]color.NRGBA{"white.webp": {255, 255, 255, 255}, "black.webp": {A: 255}} {
		_, img := prepare(t, shop.Logo, sample(t, name))
		expect.Equal(t, name, color.NRGBAModel.Convert(img.At(8, 8)), color.Color(want))
	}
}
