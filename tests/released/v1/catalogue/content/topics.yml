version: 1
areas:
  life-sciences: {name: Life sciences, name_zh: 生命科学}
  robotics-and-control: Machines that move
add:
  sleep-research:
    name: Sleep research
    name_zh: 睡眠研究
    description: Measuring and improving sleep.
    area: life-sciences
    cues: [insomnia]
  mosquito-nets:
    name: Mosquito nets
    cues: [bed net]
cues:
  jailbreaks: [prefill attack]
rename:
  federated-learning: Learning together
  watermarking: {name: Hidden marks, name_zh: 隐藏标记, description: Marks that trace a text., area: life-sciences}
merge:
  normalizing-flows: flow-matching
hide: [large-language-models]
