system: ashen-stars
kind: check
setup: { rating: 13, hurt: true, retries: 2, spend: 1 }
