package export

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"os"
	"slices"
	"time"
)

// spooled is a row that sorts by a time and then by an id.
type spooled interface{ sortKey() (time.Time, string) }

// spool sorts rows through a temporary file. Only the place of each stays in memory.
type spool[R spooled] struct {
	file   *os.File
	out    *bufio.Writer
	places []place
	size   int64

	// The encoder describes the rows' type once, with the first. After that the decoder takes rows in any order.
	message bytes.Buffer
	encoder *gob.Encoder
	decoder *gob.Decoder
}

type place struct{ at, offset, size int64 }

func newSpool[R spooled]() (*spool[R], error) {
	file, err := os.CreateTemp("", "onsale-export-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil { // so that nothing is left after a crash
		return nil, errors.Join(err, file.Close())
	}
	s := &spool[R]{file: file, out: bufio.NewWriterSize(file, 64<<10)}
	s.encoder, s.decoder = gob.NewEncoder(&s.message), gob.NewDecoder(&s.message)
	return s, nil
}

func (s *spool[R]) add(row R) error {
	if len(s.places) == 0 {
		if err := cmp.Or(s.encoder.Encode(row), s.decoder.Decode(new(R))); err != nil {
			return err
		}
	}
	if err := s.encoder.Encode(row); err != nil {
		return err
	}
	at, _ := row.sortKey()
	size, err := s.message.WriteTo(s.out)
	s.places, s.size = append(s.places, place{at.UnixMicro(), s.size, size}), s.size+size
	return err
}

// each visits the rows in order. Those of one instant come from one append, so they fit in memory.
func (s *spool[R]) each(ctx context.Context, visit func(R) error) error {
	if err := s.out.Flush(); err != nil {
		return err
	}
	slices.SortFunc(s.places, func(a, b place) int { return cmp.Compare(a.at, b.at) })
	var data []byte
	var sameInstant []R
	for n, p := range s.places {
		var row R
		data = slices.Grow(data[:0], int(p.size))[:p.size]
		if _, err := s.file.ReadAt(data, p.offset); err != nil {
			return err
		}
		s.message.Write(data)
		if err := cmp.Or(s.decoder.Decode(&row), ctx.Err()); err != nil {
			return err
		}
		if sameInstant = append(sameInstant, row); n+1 < len(s.places) && s.places[n+1].at == p.at {
			continue
		}
		slices.SortFunc(sameInstant, func(a, b R) int {
			_, x := a.sortKey()
			_, y := b.sortKey()
			return cmp.Compare(x, y)
		})
		for _, row := range sameInstant {
			if err := visit(row); err != nil {
				return err
			}
		}
		sameInstant = sameInstant[:0]
	}
	return nil
}

func (s *spool[R]) close() error { return s.file.Close() }
