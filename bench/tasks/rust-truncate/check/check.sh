cargo test --offline --test hidden
