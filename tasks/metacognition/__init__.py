"""Metacognition: whether a model knows how sure it should be."""
