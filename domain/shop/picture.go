package shop

import (
	"crypto/sha256"
	"encoding/hex"

	"onsale/domain"
)

// PictureKind says what a picture was prepared for.
type PictureKind string

// The kinds of picture.
const (
	Logo        PictureKind = "logo"
	ShowPicture PictureKind = "show"
)

// MediaType is that of both sizes of such a picture.
func (k PictureKind) MediaType() string {
	if k == Logo {
		return "image/png"
	}
	return "image/jpeg"
}

// Picture is an upload as it is served, in two sizes. The small one is square: a logo's is the
// site's icon, and a show's stands beside its name.
type Picture struct {
	Kind         PictureKind
	Large, Small []byte
}

// Digest names a picture. As text it is 64 hexadecimal digits, in lower case.
type Digest [sha256.Size]byte

// Digest returns the picture's name.
func (p Picture) Digest() Digest { return sha256.Sum256(p.Large) }

func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// ParseDigest reads what Digest.String wrote.
func ParseDigest(text string) (d Digest, ok bool) {
	decoded, _ := hex.DecodeString(text) // the comparison finds any fault
	copy(d[:], decoded)
	return d, d.String() == text
}

// CheckDigest refuses text that is neither empty nor a digest.
func CheckDigest(field, text string) error {
	if _, ok := ParseDigest(text); !ok && text != "" {
		return domain.Refuse(domain.Invalid, "%s is %.80q; send the file to POST /admin/pictures, and give the digest that it answers with", field, text)
	}
	return nil
}

// PicturePath is where the large size of a picture is served. It is empty for no picture.
func PicturePath(digest string) string {
	if digest == "" {
		return ""
	}
	return "/pictures/" + digest
}

// SmallPicturePath is PicturePath for the small size.
func SmallPicturePath(digest string) string {
	if digest == "" {
		return ""
	}
	return PicturePath(digest) + "/small"
}
