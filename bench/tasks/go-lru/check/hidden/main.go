package main

import "example.com/lru"

func expect(cache *lru.Cache, key string, want int) {
	if value, _ := cache.Get(key); value != want {
		panic("wrong value for " + key)
	}
}

func main() {
	cache := lru.New(2)
	cache.Put("a", 1)
	cache.Put("a", 2)
	if cache.Len() != 1 {
		panic("one key counted twice")
	}
	cache.Put("b", 3)
	expect(cache, "a", 2)
	cache.Put("c", 4)
	expect(cache, "b", 0)
	cache.Put("a", 5)
	cache.Put("d", 6)
	expect(cache, "c", 0)
	expect(cache, "a", 5)
	expect(cache, "d", 6)
}
