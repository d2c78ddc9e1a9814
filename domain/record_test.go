package domain_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// The vector of docs/events.md, computed with Python's hashlib.
func TestHashesMatchTheDocumentedVector(t *testing.T) {
	var head domain.Head
	for i, v := range []struct {
		id, eventType, at, meta, hash string
	}{
		{
			"0194659c-6c00-7000-8000-000000000001", "SalesSuspended.v1", "2027-01-15T08:00:00Z", `{"actor":"staff:café"}`,
			"9f423b9d3337f6792034194c0bf62c540d3dfde1f063dd2a99873818168d2ee4",
		},
		{
			"0194659c-6c00-7000-8000-000000000002", "SalesResumed.v1", "2027-01-15T08:00:01.00025Z", `{"actor":"system"}`,
			"4421813b93ae8958c6f4bee953ddeeb0e407c17ab74efb4b4f34eab93d549aed",
		},
	} {
		at, err := time.Parse(time.RFC3339, v.at)
		if err != nil {
			t.Fatal(err)
		}
		r := domain.Record{
			Stream: "show-demo", ID: uuid.MustParse(v.id), Type: v.eventType, At: at, Data: []byte(`{}`), Meta: []byte(v.meta),
		}.After(head)
		if head = r.Head(); head.Version != int64(i+1) || head.Hash.String() != v.hash {
			t.Errorf("got version %d hashed %s, want %d hashed %s", head.Version, head.Hash, i+1, v.hash)
		}
	}
}

func TestByteMovedBetweenFieldsChangesTheHash(t *testing.T) {
	a := domain.Record{Data: []byte("12"), Meta: []byte("3")}
	b := domain.Record{Data: []byte("1"), Meta: []byte("23")}
	if a.Sum(domain.Hash{}) == b.Sum(domain.Hash{}) {
		t.Error("the hashes are equal")
	}
}

func TestLastByteOfALargeRecordIsHashed(t *testing.T) {
	padding := strings.Repeat(" ", domain.MaxAppendBytes)
	a := domain.Record{Data: []byte(padding + "1")}
	b := domain.Record{Data: []byte(padding + "2")}
	if a.Sum(domain.Hash{}) == b.Sum(domain.Hash{}) {
		t.Error("the hashes are equal")
	}
}
