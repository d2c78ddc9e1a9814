FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /image/onsale ./cmd/onsale \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && install -d -m 1777 /image/tmp

# The binary carries its own time zones, so it needs only root certificates.
FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PATH=/ ONSALE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["/onsale", "ready"]
ENTRYPOINT ["/onsale"]
CMD ["serve"]
