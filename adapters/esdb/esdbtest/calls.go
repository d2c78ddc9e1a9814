package esdbtest

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/EventStore/EventStore-Client-Go/v4/protos/streams"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const maxAppendBytes = 1 << 20

// Append stores a batch. A follower that is not asked for the leader forwards it.
func (n *node) Append(call streams.Streams_AppendServer) error {
	header, err := call.Recv()
	if err != nil {
		return err
	}
	var batch []*proposal
	for size := 0; ; {
		request, err := call.Recv()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		batch = append(batch, request.GetProposedMessage())
		if size += sizeOf(request.GetProposedMessage()); size > maxAppendBytes {
			return status.Errorf(codes.InvalidArgument, "Maximum Append Size of %d Exceeded.", maxAppendBytes)
		}
	}
	if len(batch) == 0 {
		return status.Error(codes.InvalidArgument, "an append needs an event")
	}
	var handle appendFault = func(a pendingAppend) (bool, error) { return a.commit(a.size), nil }
	n.update(func() {
		n.stats.Appends++
		if len(n.appendFaults) > 0 {
			handle, n.appendFaults = n.appendFaults[0], n.appendFaults[1:]
		}
	})
	stored, err := handle(pendingAppend{call.Context().Done(), len(batch), func(count int) (stored bool) {
		n.update(func() { stored = n.commit(header.GetOptions(), batch[:count]) })
		return stored
	}})
	switch {
	case err != nil:
		return err
	case stored:
		return call.SendAndClose(&streams.AppendResp{Result: &streams.AppendResp_Success_{Success: &streams.AppendResp_Success{}}})
	}
	return call.SendAndClose(&streams.AppendResp{Result: &streams.AppendResp_WrongExpectedVersion_{
		WrongExpectedVersion: &streams.AppendResp_WrongExpectedVersion{},
	}})
}

// Read serves reads of a stream and of $all, and subscriptions to $all.
func (n *node) Read(request *streams.ReadReq, call streams.Streams_ReadServer) error {
	options := request.GetOptions()
	if options.GetSubscription() != nil {
		return n.subscribe(options, call)
	}
	n.mu.Lock()
	n.stats.Reads++
	events, exists, err := n.find(options)
	events = events[:min(uint64(len(events)), options.GetCount())]
	if len(n.readFaults) > 0 && len(events) > n.readFaults[0] {
		events, n.readFaults = events[:n.readFaults[0]], n.readFaults[1:]
		err = status.Error(codes.Unavailable, "the read broke")
	}
	n.mu.Unlock()

	if !exists {
		return call.Send(&streams.ReadResp{Content: &streams.ReadResp_StreamNotFound_{
			StreamNotFound: &streams.ReadResp_StreamNotFound{StreamIdentifier: options.GetStream().GetStreamIdentifier()},
		}})
	}
	for _, e := range events {
		if err := n.send(call, e); err != nil {
			return err
		}
	}
	return err
}

// find returns what this node has from where a read starts, that event included.
func (n *node) find(options *streams.ReadReq_Options) (events []*event, exists bool, err error) {
	stream, all := options.GetStream(), options.GetAll()
	events = n.all
	if stream != nil {
		events = n.streams[string(stream.GetStreamIdentifier().GetStreamName())]
	}
	events = events[:len(events)-len(since(events, n.horizon))]
	position := all.GetPosition().GetCommitPosition()
	_, known := slices.BinarySearch(n.positions, position)

	switch backwards := options.GetReadDirection() == streams.ReadReq_Options_Backwards; {
	case backwards && all.GetEnd() != nil:
		events = slices.Clone(events[uint64(len(events))-min(uint64(len(events)), options.GetCount()):])
		slices.Reverse(events)
		return events, true, nil
	case backwards && stream != nil:
		end := len(events)
		if stream.GetEnd() == nil {
			end, _ = search(events, (*event).GetStreamRevision, stream.GetRevision()+1)
		}
		last := slices.Clone(events[uint64(end)-min(uint64(end), options.GetCount()) : end])
		slices.Reverse(last)
		return last, len(events) > 0, nil
	case backwards || all.GetEnd() != nil || stream.GetEnd() != nil:
		return nil, true, status.Error(codes.Unimplemented, "the double does not model this read")
	case stream != nil:
		i, _ := search(events, (*event).GetStreamRevision, stream.GetRevision())
		return events[i:], len(events) > 0, nil
	case !known && position < n.next:
		// The server has a status for this only in subscriptions.
		return nil, true, status.Error(codes.Unknown, "Unexpected ReadAllResult: InvalidPosition")
	}
	return since(events, position), true, nil
}

func (n *node) send(call streams.Streams_ReadServer, e *event) error {
	n.mu.Lock()
	n.stats.Sent++
	n.mu.Unlock()
	return call.Send(&streams.ReadResp{Content: &streams.ReadResp_Event{Event: &streams.ReadResp_ReadEvent{
		Event: e, Position: &streams.ReadResp_ReadEvent_CommitPosition{CommitPosition: e.GetCommitPosition()},
	}}})
}

func (n *node) subscribe(options *streams.ReadReq_Options, call streams.Streams_ReadServer) error {
	all, filter := options.GetAll(), options.GetFilter()
	prefixes := filter.GetStreamIdentifier().GetPrefix()
	if all == nil || len(prefixes) == 0 {
		return status.Error(codes.Unimplemented, "the double models only subscriptions to $all by stream prefix")
	}
	var next uint64
	var drops, stalls int
	n.update(func() {
		n.stats.Subscriptions++
		drops, stalls = n.drops, n.stalls
		if all.GetEnd() != nil {
			next = n.next
		} else if all.GetPosition() != nil {
			next = all.GetPosition().GetCommitPosition() + 1
		}
	})
	defer n.update(func() { n.stats.Subscriptions-- })

	err := call.Send(&streams.ReadResp{Content: &streams.ReadResp_Confirmation{Confirmation: &streams.ReadResp_SubscriptionConfirmation{}}})
	for searched := uint32(1); err == nil; searched++ {
		var e *event
		err = n.await(call.Context(), func() bool {
			if fresh := since(n.all, next); len(fresh) > 0 && n.drops == drops && n.stalls == stalls && !n.frozen {
				e = fresh[0]
			}
			return e != nil || n.drops != drops
		})
		if e == nil {
			return errors.Join(err, status.Error(codes.Unavailable, "the subscription was dropped"))
		}
		next = e.GetCommitPosition() + 1
		name := string(e.GetStreamIdentifier().GetStreamName())
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			err = n.send(call, e)
		}
		if err == nil && searched%max(1, filter.GetMax()*filter.GetCheckpointIntervalMultiplier()) == 0 {
			err = call.Send(&streams.ReadResp{Content: &streams.ReadResp_Checkpoint_{Checkpoint: &streams.ReadResp_Checkpoint{
				CommitPosition: e.GetCommitPosition(), PreparePosition: e.GetPreparePosition(),
			}}})
		}
	}
	return err
}
