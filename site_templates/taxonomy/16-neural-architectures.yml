slug: neural-architectures
name: Architectures and graphs
name_zh: 网络架构与图学习
topics:
  transformers:
    name: Transformers
    name_zh: Transformer 模型
    description: The design and analysis of transformer networks.
    description_zh: Transformer 网络的设计与分析。
    cues: [transformer, vision transformer, ViT]
  vision-transformers:
    name: Vision transformers
    name_zh: 视觉 Transformer
    description: Transformer backbones for images.
    description_zh: 用于图像的 Transformer 骨干。
    cues: [vision transformer, ViT, vision foundation model]
    hints: [vision backbone]
  attention:
    name: Attention
    name_zh: 注意力机制
    description: How tokens attend to one another.
    description_zh: 词元之间如何相互关注。
    cues: [attention, self-attention, attention mechanism, attention sink]
  positional-encoding:
    name: Positional encoding
    name_zh: 位置编码
    description: Telling a network where each token stands.
    description_zh: 告诉网络每个词元所在的位置。
    cues: [positional encoding, position embedding, RoPE, positional embedding, position encoding, rotary]
  state-space-models:
    name: State space models
    name_zh: 状态空间模型
    description: Mamba and other linear recurrent sequence models.
    description_zh: Mamba 等线性循环序列模型。
    cues: [state-space model, Mamba, SSM, linear RNN, linear recurrent, structured state space, state-space modeling]
  recurrent-networks:
    name: Recurrent networks
    name_zh: 循环网络
    description: Networks that carry a state through a sequence.
    description_zh: 沿序列传递状态的网络。
    cues: [recurrent neural network, RNN, LSTM, recurrent, reservoir computing, deep equilibrium]
    hints: [sequence modeling]
  associative-memory:
    name: Associative memory
    name_zh: 联想记忆
    description: Hopfield networks and their successors.
    description_zh: Hopfield 网络及其后继模型。
    cues: [Hopfield, associative memory, attractor network]
  network-design:
    name: Layers and network design
    name_zh: 网络层与结构设计
    description: Convolutions, activations, normalisation and new kinds of layer.
    description_zh: 卷积、激活函数、归一化与新型网络层。
    cues: [convolutional neural network, CNN, convolution, activation function, batch normalization,
      layer normalization, residual connection, residual network, convolutional network, normalization layer,
      architecture design]
    except: [graph convolution, graph convolutional network]
  kolmogorov-arnold-networks:
    name: Kolmogorov-Arnold networks
    name_zh: 柯尔莫哥洛夫-阿诺德网络
    description: Networks with a learned function on each edge.
    description_zh: 每条边上都有可学习函数的网络。
    cues: [Kolmogorov-Arnold, KAN]
  automl:
    name: AutoML and hyperparameters
    name_zh: 自动机器学习与超参数
    description: Choosing models and their settings automatically.
    description_zh: 自动选择模型及其配置。
    cues: [AutoML, hyper-parameter optimization, hyper-parameter tuning, automated machine learning,
      algorithm selection, hyper-parameter transfer, HPO]
    hints: [hyper-parameter]
    related: [model selection]
  architecture-search:
    name: Neural architecture search
    name_zh: 神经架构搜索
    description: Searching for a network's structure.
    description_zh: 搜索网络的结构。
    cues: [neural architecture search, NAS, architecture search]
  neural-fields:
    name: Implicit neural representations
    name_zh: 隐式神经表示
    description: Signals stored as functions of coordinates.
    description_zh: 以坐标的函数来存储信号。
    cues: [implicit neural representation, INR, neural field, implicit representation, signed distance,
      neural implicit]
  equivariance:
    name: Symmetry and equivariance
    name_zh: 对称性与等变性
    description: Networks that respect the symmetries of their data.
    description_zh: 遵循数据对称性的网络。
    cues: [equivariance, equivariant, symmetry, Lie group]
    hints: [invariance]
    related: [geometric deep learning, group theory]
  manifolds:
    name: Manifolds and hyperbolic geometry
    name_zh: 流形与双曲几何
    description: Learning in curved spaces.
    description_zh: 在弯曲空间中学习。
    cues: [manifold, Riemannian, hyperbolic, manifold learning, information geometry, intrinsic dimension,
      non-Euclidean, differential geometry]
  topological-learning:
    name: Topological learning
    name_zh: 拓扑学习
    description: The shape of data, and networks on complexes and hypergraphs.
    description_zh: 数据的形状，以及复形和超图上的网络。
    cues: [topological data analysis, persistent homology, topological deep learning, simplicial, sheaf, hyper-graph,
      TDA, persistence diagram]
    hints: [topological, topology]
  graph-neural-networks:
    name: Graph neural networks
    name_zh: 图神经网络
    description: Networks that pass messages along edges.
    description_zh: 沿着边传递消息的网络。
    cues: [graph neural network, GNN, message passing, graph convolutional, GCN, graph transformer, over-smoothing,
      over-squashing, graph attention, heterophily, graph convolution, Weisfeiler]
    related: [node classification, graph learning]
  graph-learning:
    name: Learning on graphs
    name_zh: 图学习
    description: Representing, generating and predicting on networks of relations.
    description_zh: 关系网络的表示、生成与预测。
    cues: [graph, graph learning, graph representation learning, node classification, link prediction, hyper-graph,
      graph generation, temporal graph, dynamic graph, graph foundation model, community detection]
    except: [knowledge graph, scene graph, causal graph, directed acyclic graph, computation graph,
      computational graph]
  temporal-graphs:
    name: Temporal graphs
    name_zh: 时序图
    description: Graphs whose nodes and edges change over time.
    description_zh: 节点和边随时间变化的图。
    cues: [temporal graph, dynamic graph, temporal knowledge graph, temporal link prediction]
  knowledge-graphs:
    name: Knowledge graphs
    name_zh: 知识图谱
    description: Completing and reasoning over graphs of facts.
    description_zh: 对事实构成的图进行补全和推理。
    cues: [knowledge graph, KG, knowledge hypergraph]
    related: [knowledge base, ontology]
