package client

import (
	"context"
	"net/url"
	"strconv"
	"time"

	"onsale/adapters/web"
	"onsale/readmodels"
)

// SeatMap returns the staff's map at a moment, or with the zero Moment as it stands.
func (c *Client) SeatMap(ctx context.Context, showID string, at readmodels.Moment) (m web.SeatMap, err error) {
	query := url.Values{}
	if at.Version != 0 {
		query.Set("at_version", strconv.FormatInt(at.Version, 10))
	} else if !at.Time.IsZero() {
		query.Set("at", at.Time.Format(time.RFC3339Nano))
	}
	err = c.getJSON(ctx, "/admin/events/"+url.PathEscape(showID)+"/seats?"+query.Encode(), &m)
	return m, err
}
