package web

// FanToken signs a fan in for 30 days.
type FanToken struct {
	FanID string `json:"fan_id"`
	Token string `json:"token"`
}
