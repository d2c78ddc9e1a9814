package export

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
)

// spooled is a row that sorts by a time and then by an id.
type spooled interface{ sortKey() (time.Time, string) }

// spool sorts rows through a temporary file. Only the place of each stays in memory.
type spool[R spooled] struct {
	file   *os.File
	out    *bufio.Writer
	places []place
	size   int64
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
	return &spool[R]{file: file, out: bufio.NewWriterSize(file, 64<<10)}, nil
}

func (s *spool[R]) add(row R) error {
	data, err := json.Marshal(row, json.OmitZeroStructFields(true))
	if err != nil {
		return err
	}
	at, _ := row.sortKey()
	s.places = append(s.places, place{at.UnixMicro(), s.size, int64(len(data))})
	s.size += int64(len(data))
	_, err = s.out.Write(data)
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
		if err := cmp.Or(json.Unmarshal(data, &row), ctx.Err()); err != nil {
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
