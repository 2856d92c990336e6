// Package lru is a cache of a fixed size.
package lru

import "container/list"

type entry struct {
	key   string
	value int
}

type Cache struct {
	size  int
	order *list.List // most recently used first
	byKey map[string]*list.Element
}

func New(size int) *Cache {
	return &Cache{size, list.New(), map[string]*list.Element{}}
}

func (c *Cache) Len() int { return c.order.Len() }

func (c *Cache) Get(key string) (int, bool) {
	element, ok := c.byKey[key]
	if !ok {
		return 0, false
	}
	c.order.MoveToFront(element)
	return element.Value.(entry).value, true
}

func (c *Cache) Put(key string, value int) {
	if old, ok := c.byKey[key]; ok {
		c.order.Remove(old)
	}
	c.byKey[key] = c.order.PushFront(entry{key, value})
	if c.order.Len() > c.size {
		delete(c.byKey, c.order.Remove(c.order.Back()).(entry).key)
	}
}
