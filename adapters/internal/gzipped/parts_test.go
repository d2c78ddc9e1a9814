package gzipped_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"onsale/adapters/internal/gzipped"
	"onsale/domain/testkit/expect"
)

func TestJoinedPartsAreOneStreamWithTheRightChecksum(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for count := range 30 {
		var whole []byte
		var parts []gzipped.Part
		for range count {
			text, letters := make([]byte, random.IntN(1<<random.IntN(18))), 1+random.IntN(256)
			for i := range text {
				text[i] = byte(random.IntN(letters))
			}
			whole, parts = append(whole, text...), append(parts, gzipped.Compress(text))
		}
		stream := bytes.NewReader(slices.Concat(gzipped.Join(parts)...))
		zip, err := gzip.NewReader(stream)
		expect.OK(t, err)
		zip.Multistream(false)
		got, err := io.ReadAll(zip)
		if err != nil || !bytes.Equal(got, whole) || stream.Len() > 0 {
			t.Fatalf("%d parts of %d bytes came back as %d, with %d left over (error: %v)", count, len(whole), len(got), stream.Len(), err)
		}
	}
}
