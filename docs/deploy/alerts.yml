# Prometheus rules for onsale. docs/monitoring.md describes the metrics.
# They assume one deployment to a Prometheus, scraped under the job name "onsale".
groups:
  - name: onsale
    rules:
      - alert: OnsaleDoubleSale
        expr: max(onsale_double_sales) > 0
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} tickets were issued for seats that had one"
          description: Run onsale audit, which names the show and the event, and suspend that show.

      - alert: OnsaleNodeDown
        expr: up{job="onsale"} == 0 or absent(up{job="onsale"})
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "A node does not answer: {{ $labels.instance }}"

      - alert: OnsaleStoreUnreadable
        expr: min by (instance) (onsale_source_up) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot read its database or its log"
          description: Alerts on double sales, payments and lag may be blind meanwhile. The node's log has the cause.

      - alert: OnsaleAppendsFailing
        expr: sum by (instance) (rate(onsale_append_failures_total[1m])) > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot store events"
          description: Look for "a turn failed" in its log.

      - alert: OnsaleShowStalled
        expr: max by (show, stream) (onsale_stream_stalled_seconds{show!=""}) > 30
        labels: { severity: page }
        annotations:
          summary: "The {{ $labels.stream }} stream of {{ $labels.show }} has completed no turn for {{ $value | humanizeDuration }}"
          description: Its requests fail. Look for "a turn failed" in the log.

      - alert: OnsaleShowBacklog
        expr: max by (show, stream) (onsale_stream_backlog_seconds{show!=""}) > 60
        labels: { severity: warn }
        annotations:
          summary: "{{ $labels.show }} has been recording expiries, offers or refunds for {{ $value | humanizeDuration }}"
          description: Payments and staff are served meanwhile, but new holds may be turned away.

      - alert: OnsaleStreamAheadOfClock
        expr: max by (show, stream) (onsale_stream_ahead_seconds{show!=""}) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "The {{ $labels.stream }} stream of {{ $labels.show }} is {{ $value | humanizeDuration }} ahead of the clock"
          description: Its time stands still, so no hold expires. Check PostgreSQL's clock, and see "The clock" in docs/monitoring.md.

      - alert: OnsaleAppendsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(onsale_append_seconds_bucket[2m]))) > 0.5
        for: 5m
        labels: { severity: warn }
        annotations:
          summary: One append in a hundred takes {{ $value | humanizeDuration }}
          description: Check the database's disk and its synchronous standby.

      - alert: OnsaleConflicts
        expr: sum(rate(onsale_append_conflicts_total[2m])) > 1
        for: 5m
        labels: { severity: warn }
        annotations:
          summary: Nodes keep doing their batches again
          description: No seat is at risk. Check that every node takes its turns in the same PostgreSQL.

      - alert: OnsaleHoldsShed
        expr: sum(rate(onsale_holds_total{outcome=~"overloaded|unavailable|internal"}[1m])) / sum(rate(onsale_holds_total[1m])) > 0.05
        for: 2m
        labels: { severity: page }
        annotations:
          summary: The server turns away {{ $value | humanizePercentage }} of holds
          description: If they are overloaded, lower the waiting room's capacity or rate.

      - alert: OnsaleRequestsFailing
        expr: sum by (route) (rate(onsale_requests_total{outcome="internal"}[5m])) > 0
        labels: { severity: warn }
        annotations:
          summary: "{{ $labels.route }} answers 500"
          description: Look for "a request failed" in the log.

      - alert: OnsaleLineStalled
        expr: max by (show) (onsale_line_length > 0 and onsale_line_admitting == 1 and onsale_line_calls_per_second == 0)
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} fans wait for {{ $labels.show }}, seats are free, and nobody is called"
          description: If onsale_line_inside is at the room's capacity, raise it. Otherwise look for "admission has stopped" in the log.

      - alert: OnsaleViewsBehind
        expr: max(onsale_projection_lag_seconds) > 30
        for: 2m
        labels: { severity: page }
        annotations:
          summary: The SQL views are {{ $value | humanizeDuration }} behind
          description: The sweeper and the double-sale tripwire depend on them. Look for "the views have stopped" in the log.

      - alert: OnsaleViewsStopped
        expr: max(onsale_views_stopped_shows) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The SQL views of {{ $value }} shows stand still at an event that cannot be read or stored
          description: The log names the show and the event. The sweeper does not see that show's later payments.

      - alert: OnsalePaymentsFailing
        expr: onsale_processor_up == 0
        for: 30s
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot take payments"
          description: Look for "the payment processor is down" in its log, which has Stripe's words. If other nodes can, they go on selling and this one fails /readyz.

      - alert: OnsaleCheckoutsRefused
        # A card is declined on Stripe's own page, so these are checkouts that Stripe would not open.
        expr: sum(rate(onsale_requests_total{route="payOrder",outcome="declined"}[2m])) / sum(rate(onsale_requests_total{route="payOrder"}[2m])) > 0.2
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests to pay are declined"
          description: Look for "Stripe refuses a payment" in the log, which names the order. If the account does not take that show's currency or totals, suspend the show.

      - alert: OnsalePaymentUnsettled
        # A fan at their bank may take the hold's and the payment's time, 15 minutes by default.
        expr: max(onsale_unsettled_oldest_seconds) > 1800
        for: 5m
        labels: { severity: warn }
        annotations:
          summary: A payment or refund has waited {{ $value | humanizeDuration }} for the processor
          description: Look for "still unsettled" in the log.

      - alert: OnsaleReactionBehind
        expr: max by (reaction) (onsale_reaction_lag_seconds{reaction!~"webhook-.*"}) > 120
        for: 2m
        labels: { severity: warn }
        annotations:
          summary: "{{ $labels.reaction }} is {{ $value | humanizeDuration }} behind"

      - alert: OnsaleJobsParked
        expr: max by (reaction) (onsale_parked_jobs{reaction!~"webhook-.*"}) > 0
        for: 30m
        labels: { severity: warn }
        annotations:
          summary: "{{ $labels.reaction }} has {{ $value }} jobs that keep failing"

      - alert: OnsaleWebhookFailing
        expr: max by (reaction) (onsale_parked_jobs{reaction=~"webhook-.*"}) > 0 or max by (reaction) (onsale_reaction_lag_seconds{reaction=~"webhook-.*"}) > 300
        for: 10m
        labels: { severity: warn }
        annotations:
          summary: "{{ $labels.reaction }} has deliveries that fail, or is far behind"
          description: The console's Webhooks screen has the causes. The sale is not affected, and no event is lost.

      - alert: OnsaleTooManySockets
        expr: onsale_sockets / process_max_fds > 0.8
        for: 2m
        labels: { severity: warn }
        annotations:
          summary: "Live maps take {{ $value | humanizePercentage }} of the files that {{ $labels.instance }} may open"
          description: Add a node, or raise its limit on open files.
