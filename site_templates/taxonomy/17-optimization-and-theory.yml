slug: optimization-and-theory
name: Optimization and theory
name_zh: 优化与理论
topics:
  optimization:
    name: Optimization theory
    name_zh: 优化理论
    description: Convergence of convex, non-convex and stochastic methods.
    description_zh: 凸优化、非凸优化和随机方法的收敛性。
    cues: [convex optimization, non-convex, stochastic optimization, convergence analysis, convergence rate,
      variance reduction, first-order method, stochastic gradient descent, SGD, gradient descent,
      stochastic approximation]
    hints: [optimization]
    related: [convex, convergence]
    except: [policy optimization, preference optimization, prompt optimization, Bayesian optimization,
      combinatorial optimization, hyperparameter optimization, reward optimization, code optimization,
      trajectory optimization, molecular optimization, test-time optimization]
  optimizers:
    name: Optimizers
    name_zh: 优化器
    description: Adam, Muon, learning rates and other tools for training networks.
    description_zh: Adam、Muon、学习率等训练网络的工具。
    cues: [optimizer, Adam, AdamW, Muon, learning rate, second-order optimization, preconditioning, Shampoo,
      weight decay, adaptive gradient, second-order method, natural gradient, preconditioner, adaptive optimization]
    hints: [momentum]
  constrained-optimization:
    name: Constrained and minimax optimization
    name_zh: 约束与极小极大优化
    description: Problems with constraints or an opponent.
    description_zh: 带有约束或对手的问题。
    cues: [minimax optimization, min-max, constrained optimization, variational inequality, distributionally robust,
      robust optimization, primal-dual, differentiable optimization, decision-focused learning, saddle point problem,
      Frank-Wolfe]
  bilevel-optimization:
    name: Bilevel optimization
    name_zh: 双层优化
    description: Problems that hold another problem inside.
    description_zh: 内部嵌套着另一个问题的优化问题。
    cues: [bi-level, hyper-gradient]
  distributed-optimization:
    name: Distributed optimization
    name_zh: 分布式优化
    description: Optimising over many machines that talk little.
    description_zh: 在通信很少的多台机器上优化。
    cues: [distributed optimization, decentralized optimization, decentralized learning, distributed learning,
      communication-efficient, Byzantine, communication compression, local SGD, communication efficiency,
      decentralized training, error feedback]
  bayesian-optimization:
    name: Bayesian optimization
    name_zh: 贝叶斯优化
    description: Optimising costly black-box functions with a surrogate.
    description_zh: 借助代理模型优化代价高昂的黑盒函数。
    cues: [Bayesian optimization]
    hints: [acquisition function]
    related: [black-box optimization, model-based optimization]
  zeroth-order-optimization:
    name: Zeroth-order optimization
    name_zh: 零阶优化
    description: Optimising without gradients.
    description_zh: 不使用梯度的优化。
    cues: [zeroth-order, derivative-free, zero-order, gradient-free]
    hints: [ZO]
  evolutionary-methods:
    name: Evolutionary methods
    name_zh: 进化算法
    description: Search by mutation and selection.
    description_zh: 通过变异和选择进行搜索。
    cues: [evolutionary, genetic algorithm, evolution strategy, quality-diversity, genetic programming,
      neuro-evolution]
  multi-objective:
    name: Multi-objective optimization
    name_zh: 多目标优化
    description: Trading several goals against one another.
    description_zh: 在多个目标之间权衡。
    cues: [multi-objective, Pareto front, scalarization]
    hints: [Pareto]
  combinatorial-optimization:
    name: Combinatorial optimization
    name_zh: 组合优化
    description: Routing, scheduling, integer programs and satisfiability.
    description_zh: 路径规划、调度、整数规划与可满足性问题。
    cues: [combinatorial optimization, vehicle routing, traveling salesman, integer programming, mixed-integer, MILP,
      TSP, branch-and-bound, discrete optimization, satisfiability, job shop, constraint programming, SAT,
      heuristic design]
    related: [sub-modular, linear programming, approximation algorithm, optimization modeling, operations research]
  learning-theory:
    name: Learning theory
    name_zh: 学习理论
    description: What can be learned, and from how much data.
    description_zh: 什么是可学习的，需要多少数据。
    cues: [learning theory, sample complexity, PAC, generalization bound, statistical learning, Rademacher,
      VC dimension, learnability, excess risk, algorithmic stability, minimax rate, high-dimensional statistics]
    hints: [theory, theoretical analysis]
    related: [generalization guarantee]
    except: [theory of mind, game theory, information theory, control theory, graph theory, item response theory,
      group theory]
  generalization:
    name: Generalization and regularization
    name_zh: 泛化与正则化
    description: Why models work on examples that they have not seen.
    description_zh: 模型为何对未见过的样本也有效。
    cues: [generalization, over-fitting, double descent, benign overfitting, generalization error,
      generalization bound, over-parameterization]
    hints: [regularization]
    except: [domain generalization, length generalization, compositional generalization, OOD generalization,
      out-of-distribution generalization, zero-shot generalization]
  training-dynamics:
    name: Training dynamics
    name_zh: 训练动力学
    description: How networks change as they learn.
    description_zh: 网络在学习过程中如何变化。
    cues: [training dynamics, learning dynamics, implicit bias, grokking, feature learning, neural collapse,
      edge of stability, neural tangent kernel, NTK, deep learning theory, implicit regularization, gradient flow,
      infinite-width, simplicity bias, theory of deep learning]
  loss-landscapes:
    name: Loss landscapes and sharpness
    name_zh: 损失地形与锐度
    description: The shape of the loss, and the search for flat minima.
    description_zh: 损失曲面的形状，以及对平坦极小值的寻找。
    cues: [loss landscape, sharpness, sharpness-aware minimization, flat minima, flatness]
    hints: [Hessian]
  expressivity:
    name: Expressivity and complexity
    name_zh: 表达能力与复杂性
    description: What a class of networks can compute or approximate.
    description_zh: 一类网络能计算或逼近什么。
    cues: [expressivity, expressive power, universal approximation, approximation theory, expressiveness,
      circuit complexity, formal language, Turing complete, complexity theory]
  information-theory:
    name: Information theory
    name_zh: 信息论
    description: Entropy, mutual information and description length.
    description_zh: 熵、互信息与描述长度。
    cues: [information theory, information-theoretic, mutual information, information bottleneck,
      minimum description length, f-divergence, Kolmogorov complexity, information decomposition]
  matrix-methods:
    name: Matrix methods
    name_zh: 矩阵方法
    description: Low-rank structure, decompositions and sketches.
    description_zh: 低秩结构、矩阵分解与草图算法。
    cues: [matrix factorization, matrix completion, singular value decomposition, SVD, random matrix, sketching,
      numerical linear algebra, spectral method]
    hints: [low-rank]
    except: [low-rank adaptation, low-rank adapter]
  tensor-methods:
    name: Tensor methods
    name_zh: 张量方法
    description: Decomposing and completing many-way arrays.
    description_zh: 多维数组的分解与补全。
    cues: [tensor decomposition, tensor network, tensor train, tensor completion, tensor factorization,
      low-rank tensor]
    hints: [tensor]
