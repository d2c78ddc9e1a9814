package nodetest

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"

	"onsale/adapters/web/staffapi"
	"onsale/domain/shop"
)

// NoisePNG is a picture file that compresses as badly as any. Each width gives another.
func NoisePNG(width, height int) []byte {
	noise := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // it never fails
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, noise) // a buffer takes every write
	return file.Bytes()
}

// Upload stores a picture, and returns its digest.
func (s *Site) Upload(kind shop.PictureKind, file []byte) string {
	s.tb.Helper()
	return As[staffapi.StoredPicture](s.Admin.Post("/admin/pictures", M{"kind": kind, "file_base64": file}).Want(http.StatusCreated)).Digest
}
