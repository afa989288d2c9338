<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:arxiv="http://arxiv.org/schemas/atom">
  <entry>
    <id>http://arxiv.org/abs/2402.00002v1</id>
    <published>2024-02-01T00:00:00Z</published>
    <title>Lapwing: Diffusion Models in Reverse</title>
    <summary>Diffusion models can be run backwards to recover their noise. We propose Lapwing, which inverts a diffusion model exactly. It outperforms baselines on standard benchmarks.</summary>
    <author><name>Max Trial</name><arxiv:affiliation>Sample Institute</arxiv:affiliation></author>
    <arxiv:comment>9 pages</arxiv:comment>
    <link title="pdf" href="http://arxiv.org/pdf/2402.00002v1" rel="related" type="application/pdf"/>
    <category term="cs.LG"/>
  </entry>
</feed>
