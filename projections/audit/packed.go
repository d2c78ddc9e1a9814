package audit

import "encoding/binary"

// packedFields is the form of the audit's own temporary files: varints, and texts that each follow their length.
type packedFields []byte

func appendText[T string | []byte](b []byte, text T) []byte {
	return append(binary.AppendVarint(b, int64(len(text))), text...)
}

// number takes the next field.
func (b *packedFields) number() int64 {
	n, size := binary.Varint(*b)
	*b = (*b)[size:]
	return n
}

// text takes the next field, and does not copy it.
func (b *packedFields) text() []byte {
	size := b.number()
	text := (*b)[:size:size]
	*b = (*b)[size:]
	return text
}
