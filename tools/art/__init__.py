"""The drawings that are made when the site is built."""
