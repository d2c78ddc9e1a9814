// Package client calls a running server's API with a staff key, for the commands
// that also work without a database login.
package client

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/readmodels"
)

// Client talks to one server as one member of staff.
type Client struct {
	base, key string
	http      http.Client
}

// New checks the server's address, and sends nothing.
func New(serverURL, key string) (*Client, error) {
	u, err := url.Parse(serverURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, errors.New("the server's URL must look like https://tickets.example.com")
	}
	return &Client{base: strings.TrimSuffix(serverURL, "/"), key: key, http: http.Client{
		// The key goes only where it was told to go.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Export copies an export to w, and returns the next cursor if one was given. It insists on gzip, whose
// checksum shows a broken transfer even through a proxy that ends the answer as if it were whole.
func (c *Client) Export(ctx context.Context, w io.Writer, wanted export.Request, reason string) (next export.Cursor, err error) {
	query := url.Values{"show": {wanted.ShowID}, "format": {string(wanted.Format)}}
	if wanted.Since != "" {
		query.Set("since", string(wanted.Since))
	}
	header := http.Header{"Accept-Encoding": {"gzip"}, "X-Reason": {url.PathEscape(reason)}}
	err = c.exchange(ctx, "/admin/exports/"+string(wanted.Kind)+"?"+query.Encode(), header, func(response *http.Response) error {
		if next = export.Cursor(response.Header.Get(export.CursorHeader)); next == "" && wanted.Since != "" {
			return fmt.Errorf("the answer has no cursor; a proxy must pass the header %s on", export.CursorHeader)
		}
		plain, err := gzip.NewReader(response.Body)
		if err != nil {
			return fmt.Errorf("the answer is not an export; a proxy must pass gzip on as it is: %w", err)
		}
		if _, err := io.Copy(w, plain); err != nil {
			return fmt.Errorf("the export broke off: %w", err)
		}
		return nil
	})
	return next, err
}

// History returns a show's settings and a seat's past.
func (c *Client) History(ctx context.Context, showID, seatID string) (settings web.Settings, history []readmodels.HistoryEntry, err error) {
	var answer staffapi.History
	path := "/events/" + url.PathEscape(showID)
	if err = c.getJSON(ctx, "/admin"+path+"/seats/"+url.PathEscape(seatID)+"/history", &answer); err == nil {
		err = c.getJSON(ctx, path, &settings)
	}
	return settings, answer.History, err
}

// Settlement returns a show's settlement at a moment, or with the zero Moment as it stands.
func (c *Client) Settlement(ctx context.Context, showID string, at readmodels.Moment) (s readmodels.Settlement, err error) {
	query := url.Values{}
	if at.Version > 0 {
		query.Set("at_version", fmt.Sprint(at.Version))
	} else if !at.Time.IsZero() {
		query.Set("at", at.Time.Format(time.RFC3339Nano))
	}
	err = c.getJSON(ctx, "/admin/events/"+url.PathEscape(showID)+"/settlement?"+query.Encode(), &s)
	return s, err
}

func (c *Client) getJSON(ctx context.Context, path string, value any) error {
	return c.get(ctx, path, http.Header{"Accept-Encoding": {"identity"}}, func(body io.Reader) error {
		if err := json.NewDecoder(body).Decode(value); err != nil {
			return fmt.Errorf("read the answer from %s: %w", c.base, err)
		}
		return nil
	})
}

func (c *Client) get(ctx context.Context, path string, header http.Header, read func(io.Reader) error) error {
	return c.exchange(ctx, path, header, func(response *http.Response) error { return read(response.Body) })
}

func (c *Client) exchange(ctx context.Context, path string, header http.Header, read func(*http.Response) error) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.base+path, nil)
	if err != nil {
		return err
	}
	request.Header = header
	request.Header.Set("Authorization", "Bearer "+c.key)
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return errors.Join(c.refusal(response), response.Body.Close())
	}
	return errors.Join(read(response), response.Body.Close())
}

func (c *Client) refusal(response *http.Response) error {
	var problem struct {
		Detail string `json:"detail"`
	}
	if json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&problem) == nil && problem.Detail != "" {
		return errors.New(problem.Detail)
	}
	if elsewhere := response.Header.Get("Location"); elsewhere != "" {
		return fmt.Errorf("%s redirects to %.200q; give the server's own URL", c.base, elsewhere)
	}
	return fmt.Errorf("%s answers %s", c.base, response.Status)
}
