package client

import (
	"context"
	"io"
	"net/http"
	"net/url"
)

// Checkpoints returns a signed checkpoint of each stream of a show or, with an empty showID, of the whole log.
func (c *Client) Checkpoints(ctx context.Context, showID string) (signed string, err error) {
	err = c.get(ctx, "/admin/checkpoints?"+url.Values{"show": {showID}}.Encode(), http.Header{"Accept-Encoding": {"identity"}}, func(body io.Reader) error {
		text, err := io.ReadAll(body)
		signed = string(text)
		return err
	})
	return signed, err
}
