version: 1

papers:
  stwsrnuq:
    title: "Ruff: Pruning Diffusion Models"
    abstract: 'We propose **Ruff**, a pruning method for diffusion models that keeps $k$ channels. It outperforms baselines.'
    tldr: Fewer channels, same pictures.
    authors: [Nia Corrected, Ada Example]
    keywords: [pruning, diffusion models, channels]
    venue: ICML
    year: 2021
    decision: Oral
    doi: https://doi.org/10.1234/ruff.3
    arxiv_id: "2101.00004"
    openreview_id: RuffIj3456
    links:
      paper: https://example.org/ruff
      pdf: https://example.org/ruff.pdf
      code: [https://github.com/example/ruff, https://gitee.com/example/ruff]
      data: https://example.org/ruff-data
      project: https://example.org/ruff-project
    add_topics: [watermarking]
    remove_topics: [Diffusion models]
    note: We read this one in *March*.
  lq2mox5e:
    status: withdrawn
    keywords: []
    year: null
  vcl3qcat:
    hide: true
  jbpjpvuf:
    same_as: [kr5vlkvm]
  y3eap2vr:
    different_from: [kvq7og2f]
  swmcgryf:
    note: This note waits for its dump.
