// Package snapshot saves the state of a fold from time to time, so that loading a long stream
// reads only the events since. A snapshot is a cache: whatever goes wrong with one, the stream is
// folded from the log.
package snapshot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"sync"
	"time"

	"github.com/klauspost/compress/s2"

	"onsale/domain"
	"onsale/domain/packed"
)

// Key names a snapshot. A stream has one for each kind of fold.
type Key struct{ Stream, Fold string }

// Snapshot describes the state of a fold after the event at Head. The state is packed, and then compressed.
type Snapshot struct {
	Key
	domain.Head
	Format   string // the rules of the fold, and the shape of its state
	Size     int    // of the state before it is compressed
	Checksum uint32 // of the other fields and the compressed state
}

// beginChecksum returns a hash that only lacks the state.
func (s *Snapshot) beginChecksum() hash.Hash32 {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, _ = fmt.Fprintln(sum, s.Stream, s.Fold, s.Version, s.Hash, s.Format, s.Size) // it never fails
	return sum
}

// Store keeps one snapshot for each key.
type Store interface {
	// Get calls use if there is a snapshot. If the store fails meanwhile, Get returns that error and not use's.
	Get(ctx context.Context, key Key, use func(s Snapshot, state io.Reader) error) error
	// Put replaces the stored snapshot, unless that has the same format and is no older.
	Put(ctx context.Context, s Snapshot, state []byte) error
	// Discard removes a snapshot, unless another has replaced it.
	Discard(ctx context.Context, s Snapshot) error
}

// Keeper stores and loads a node's snapshots. A nil Keeper has none.
type Keeper struct {
	store  Store
	log    domain.Reader
	policy Policy

	ctx     context.Context // of the puts
	cancel  func()
	putting sync.WaitGroup
}

// NewKeeper starts nothing.
func NewKeeper(store Store, log domain.Reader, policy Policy) *Keeper {
	ctx, cancel := context.WithCancel(context.Background())
	return &Keeper{store: store, log: log, policy: policy, ctx: ctx, cancel: cancel}
}

const (
	putTimeout   = time.Minute
	closeTimeout = 3 * time.Second
)

// Close waits a moment for the snapshots that are being stored. Call it after the last Take.
func (k *Keeper) Close() {
	defer time.AfterFunc(closeTimeout, k.cancel).Stop()
	k.putting.Wait()
	k.cancel()
}

func formatOf(state any) (string, error) {
	shape, err := packed.Shape(state)
	return foldRules + "." + shape, err
}

// blockBytes is how much of a state is compressed at a time. Each block has a checksum too, so
// damaged bytes are never unpacked.
const blockBytes = 256 << 10

func (k *Keeper) put(s Snapshot, state []byte) error {
	ctx, cancel := context.WithTimeout(k.ctx, putTimeout)
	defer cancel()
	compressed, sum := bytes.NewBuffer(make([]byte, 0, len(state)/2)), s.beginChecksum()
	w := s2.NewWriter(io.MultiWriter(compressed, sum), s2.WriterBlockSize(blockBytes), s2.WriterConcurrency(1))
	if _, err := w.Write(state); err != nil {
		return err
	}
	if err := w.Close(); err != nil {
		return err
	}
	s.Checksum = sum.Sum32()
	return k.store.Put(ctx, s, compressed.Bytes())
}

var errUnusable = errors.New("the snapshot cannot be used")

// unpack fills state from a snapshot, which may yet be of another history than the log has.
func unpack(s Snapshot, compressed io.Reader, state any) error {
	switch format, err := formatOf(state); {
	case err != nil:
		return err
	case s.Format != format:
		return fmt.Errorf("%w: it is from another release", errUnusable)
	}
	sum := s.beginChecksum()
	compressed = io.TeeReader(compressed, sum)
	err := packed.ReadFrom(s2.NewReader(compressed, s2.ReaderMaxBlockSize(blockBytes)), s.Size, state)
	if err == nil {
		_, err = io.Copy(io.Discard, compressed)
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", errUnusable, err)
	case sum.Sum32() != s.Checksum:
		return fmt.Errorf("%w: its checksum is wrong", errUnusable)
	}
	return nil
}

// checkHead looks for the snapshot's last event in the log. Its hash covers every event before it.
func (k *Keeper) checkHead(ctx context.Context, s Snapshot) error {
	found, err := domain.RecordAfter(ctx, k.log, s.Stream, max(s.Version-1, 0))
	if err != nil {
		return err
	}
	if found.Head() != s.Head {
		return fmt.Errorf("%w: the log does not have its last event, as after a restore", errUnusable)
	}
	return nil
}
