package gzipped

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// A Part is some text as deflate blocks, which refer to no other text and end on a whole byte. Parts join into one
// stream, so a large answer of which little has changed need not be compressed again. The format also allows
// whole streams one after the other, but not every browser reads past the first.
type Part struct {
	blocks    []byte
	size, sum uint32
	shift     uint32 // multiplying by it moves the checksum of earlier text past this one
}

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is a valid one
	return w
}}

// Compress returns the Part for a text.
func Compress(text []byte) Part {
	var blocks bytes.Buffer
	w, _ := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&blocks)
	_, _ = w.Write(text) // a buffer takes every write
	_ = w.Flush()
	return Part{blocks: bytes.Clone(blocks.Bytes()), size: uint32(len(text)), sum: crc32.ChecksumIEEE(text), shift: shiftBy(len(text))}
}

// RFC 1952's header with no name and no time, and RFC 1951's empty final block.
const (
	header     = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	finalBlock = "\x03\x00"
)

// Join returns the slices that, written in order, are the gzip stream of the parts' texts.
func Join(parts []Part) [][]byte {
	stream := append(make([][]byte, 0, len(parts)+2), []byte(header))
	var sum, size uint32
	for _, p := range parts {
		stream, sum, size = append(stream, p.blocks), multiply(sum, p.shift)^p.sum, size+p.size
	}
	return append(stream, binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32([]byte(finalBlock), sum), size))
}

// A CRC-32 is a polynomial over GF(2), with x⁰ in the highest bit. That of the text A followed by B
// is CRC(A) × x^(bits in B) + CRC(B), modulo the generator.
const one, xToThe8 = 1 << 31, 1 << 23

// shiftBy returns x^(8 × size), by repeated squaring.
func shiftBy(size int) uint32 {
	shift := uint32(one)
	for power := uint32(xToThe8); size > 0; size, power = size/2, multiply(power, power) {
		if size%2 == 1 {
			shift = multiply(shift, power)
		}
	}
	return shift
}

func multiply(a, b uint32) (product uint32) {
	for ; a != 0; a, b = a<<1, b>>1^(b&1)*crc32.IEEE { // b becomes b × x
		product ^= (a >> 31) * b
	}
	return product
}
