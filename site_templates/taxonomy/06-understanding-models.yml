slug: understanding-models
name: Understanding models
name_zh: 模型理解
topics:
  interpretability:
    name: Interpretability
    name_zh: 可解释性
    description: Understanding what a model has learned and how it works.
    description_zh: 理解模型学到了什么、如何运作。
    cues: [interpretability, interpretable, mechanistic interpretability, explainability, explainable, XAI]
    related: [sparse auto-encoder, interpreting]
  mechanistic-interpretability:
    name: Mechanistic interpretability
    name_zh: 机制可解释性
    description: Reverse-engineering the circuits and features inside a network.
    description_zh: 逆向解析网络内部的回路与特征。
    cues: [mechanistic interpretability, mechanistic, circuit discovery, circuit analysis, activation patching,
      superposition, logit lens, causal abstraction, transformer circuit]
    hints: [residual stream]
  sparse-autoencoders:
    name: Sparse autoencoders
    name_zh: 稀疏自编码器
    description: Splitting activations into sparse, readable features.
    description_zh: 把激活分解为稀疏、可读的特征。
    cues: [sparse auto-encoder, SAE, transcoder, crosscoder]
    related: [dictionary learning, sparse coding, monosemantic, polysemanticity]
  steering:
    name: Activation steering
    name_zh: 激活引导
    description: Controlling a model by changing its activations.
    description_zh: 通过改变激活来控制模型。
    cues: [steering vector, activation steering, representation engineering, activation engineering,
      representation editing, activation editing, model steering, LLM steering, representation steering,
      steering language models, steering large language models, steering LLMs, feature steering, concept steering,
      steering direction]
    hints: [steering]
    related: [steerability, steer]
    needs: [activation, representation, hidden state, vector, latent, neuron, layer, residual stream, feature]
  probing:
    name: Probing and representation analysis
    name_zh: 探针与表征分析
    description: Reading out and comparing internal representations.
    description_zh: 读取和比较内部表征。
    cues: [linear probe, representation analysis, representational similarity, representation similarity,
      linear representation hypothesis, representation geometry, platonic representation, representational alignment,
      representational geometry, probing classifier]
    hints: [probing, internal representation]
  explainable-ai:
    name: Explainable AI
    name_zh: 可解释人工智能
    description: Telling people why a model decided as it did.
    description_zh: 向人解释模型为何如此决策。
    cues: [explainable, explainability, XAI, explanation, counterfactual explanation, algorithmic recourse]
    related: [attribution method, explain]
  feature-attribution:
    name: Feature attribution
    name_zh: 特征归因
    description: Shapley values, saliency and other ways to credit inputs.
    description_zh: Shapley 值、显著性等衡量输入贡献的方法。
    cues: [feature attribution, Shapley, SHAP, saliency map, attribution method, feature importance,
      integrated gradients]
    hints: [attribution]
  concept-models:
    name: Concept-based models
    name_zh: 基于概念的模型
    description: Models that predict through concepts a person can name.
    description_zh: 借助人能命名的概念进行预测的模型。
    cues: [concept bottleneck, concept-based, CBM, concept learning, concept activation, concept discovery,
      prototypical part]
  data-attribution:
    name: Data attribution and valuation
    name_zh: 数据归因与估值
    description: Tracing a model's behaviour to its training examples.
    description_zh: 把模型的行为追溯到训练样本。
    cues: [data attribution, influence function, data valuation, data influence, data Shapley, influence estimation]
