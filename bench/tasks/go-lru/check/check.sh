go run ./hidden
