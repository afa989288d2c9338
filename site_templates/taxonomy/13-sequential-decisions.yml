slug: sequential-decisions
name: Reinforcement learning and games
name_zh: 强化学习与博弈
topics:
  reinforcement-learning:
    name: Reinforcement learning
    name_zh: 强化学习
    description: Learning to act from rewards.
    description_zh: 从奖励中学习如何行动。
    cues: [reinforcement learning, RL, MARL, RLVR, deep reinforcement learning]
    related: [policy optimization, GRPO, MDP]
  policy-optimization:
    name: Policy and value learning
    name_zh: 策略与价值学习
    description: Policy gradients, actor-critics and temporal differences.
    description_zh: 策略梯度、演员–评论家方法与时序差分。
    cues: [policy optimization, policy gradient, actor-critic, PPO, Q-learning, temporal difference, off-policy,
      value function, credit assignment, distributional reinforcement learning, experience replay, continuous control]
  offline-rl:
    name: Offline reinforcement learning
    name_zh: 离线强化学习
    description: Learning policies from logged data.
    description_zh: 从已记录的数据中学习策略。
    cues: [offline reinforcement learning, offline RL, offline-to-online, decision transformer, offline policy,
      offline goal-conditioned, offline multi-agent]
    related: [off-policy evaluation, offline dataset, offline data, offline]
  world-models:
    name: World models
    name_zh: 世界模型
    description: Learned simulators of an environment.
    description_zh: 通过学习得到的环境模拟器。
    cues: [world model, world modeling, world simulator]
    related: [latent dynamics]
  model-based-rl:
    name: Model-based reinforcement learning
    name_zh: 基于模型的强化学习
    description: Learning the dynamics, and acting with them.
    description_zh: 学习环境动力学，并据此行动。
    cues: [model-based reinforcement learning, model-based RL, MBRL, model-based offline, model-based planning]
    hints: [dynamics model, model-based]
  multi-agent-rl:
    name: Multi-agent reinforcement learning
    name_zh: 多智能体强化学习
    description: Several learners in one environment.
    description_zh: 同一环境中的多个学习者。
    cues: [multi-agent reinforcement learning, MARL, multi-agent RL, Markov game, multi-agent learning,
      zero-shot coordination, ad hoc teamwork, cooperative multi-agent, multi-agent deep reinforcement learning]
    related: [emergent communication]
  exploration:
    name: Exploration and reward design
    name_zh: 探索与奖励设计
    description: Finding reward when it is rare.
    description_zh: 在奖励稀疏时找到奖励。
    cues: [exploration, intrinsic motivation, intrinsic reward, sparse reward, reward shaping, reward design,
      curiosity, open-endedness]
  hierarchical-rl:
    name: Skills and hierarchy
    name_zh: 技能与分层强化学习
    description: Breaking long tasks into reusable skills.
    description_zh: 把长任务分解为可复用的技能。
    cues: [hierarchical reinforcement learning, hierarchical RL, skill discovery, temporal abstraction,
      skill learning, option discovery, hierarchical policy]
    hints: [sub-goal]
    related: [unsupervised reinforcement learning, unsupervised RL]
  goal-conditioned-rl:
    name: Goal-conditioned reinforcement learning
    name_zh: 目标条件强化学习
    description: One policy for many goals or rewards.
    description_zh: 用一个策略应对多种目标或奖励。
    cues: [goal-conditioned, GCRL, goal-reaching, successor feature, successor representation,
      zero-shot reinforcement learning, zero-shot RL, hindsight experience replay]
  safe-rl:
    name: Safe and robust reinforcement learning
    name_zh: 安全与鲁棒强化学习
    description: Acting under constraints, risk and model error.
    description_zh: 在约束、风险和模型误差下行动。
    cues: [safe reinforcement learning, safe RL, constrained reinforcement learning, constrained MDP,
      constrained Markov decision process, robust reinforcement learning, robust RL, safety constraint, robust MDP,
      CMDP, safe exploration, constrained RL, robust Markov decision process]
    related: [risk-sensitive]
  imitation-learning:
    name: Imitation learning
    name_zh: 模仿学习
    description: Learning behaviour or rewards from demonstrations.
    description_zh: 从示范中学习行为或奖励。
    cues: [imitation learning, behavior cloning, behavioral cloning, inverse reinforcement learning,
      learning from demonstration, expert demonstration, IRL, inverse RL]
    hints: [imitation]
    related: [diffusion policy, demonstration]
  rl-theory:
    name: Reinforcement learning theory
    name_zh: 强化学习理论
    description: Guarantees for learning in Markov decision processes.
    description_zh: 马尔可夫决策过程中学习的理论保证。
    cues: [reinforcement learning theory, Markov decision process, MDP, RL theory, POMDP, average-reward,
      linear function approximation, partial observability]
    hints: [partially observable]
  bandits:
    name: Bandits
    name_zh: 多臂老虎机
    description: Choosing among options while learning their worth.
    description_zh: 一边了解各选项的价值，一边做出选择。
    cues: [bandit, multi-armed, Thompson sampling, best-arm identification, UCB]
  online-learning:
    name: Online learning
    name_zh: 在线学习
    description: Deciding as data arrive, with little regret.
    description_zh: 随数据到来做出决策，并保持较低的遗憾。
    cues: [online learning, regret, online convex optimization, online algorithm]
    hints: [online optimization]
    related: [learning-augmented, algorithms with predictions, competitive ratio]
  game-theory:
    name: Game theory
    name_zh: 博弈论
    description: Equilibria, and learning among strategic players.
    description_zh: 均衡，以及策略性参与者之间的学习。
    cues: [game theory, Nash, game-theoretic, zero-sum, Stackelberg, extensive-form, mean-field game,
      imperfect-information, learning in games, mechanism design, Markov game, Nash equilibria]
    hints: [game, equilibrium]
    related: [equilibria]
  mechanism-design:
    name: Markets and mechanism design
    name_zh: 市场与机制设计
    description: Auctions, incentives, prices and votes.
    description_zh: 拍卖、激励、定价与投票。
    cues: [mechanism design, auction, social choice, economics, strategic classification, performative prediction,
      fair division, pricing, bidding, contract design, matching market]
    related: [strategic agent]
