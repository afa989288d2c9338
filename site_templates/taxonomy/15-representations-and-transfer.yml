slug: representations-and-transfer
name: Representations and transfer
name_zh: 表征与迁移
topics:
  representation-learning:
    name: Representation learning
    name_zh: 表征学习
    description: Learning features that serve many tasks.
    description_zh: 学习适用于多种任务的特征。
    cues: [representation learning, learned representation, metric learning, learning representations]
    related: [learn representations, representation quality]
  self-supervised-learning:
    name: Self-supervised learning
    name_zh: 自监督学习
    description: Learning from data with no labels.
    description_zh: 从无标签数据中学习。
    cues: [self-supervised, self-supervision, SSL, masked auto-encoder, masked image modeling, JEPA,
      joint-embedding predictive, unsupervised representation learning, masked modeling]
    related: [unsupervised learning]
  contrastive-learning:
    name: Contrastive learning
    name_zh: 对比学习
    description: Pulling like examples together and pushing others apart.
    description_zh: 拉近相似样本，推远其他样本。
    cues: [contrastive learning, InfoNCE, contrastive loss, contrastive representation learning,
      contrastive pre-training]
    hints: [contrastive]
    related: [hard negative]
    except: [contrastive decoding]
  disentanglement:
    name: Disentanglement
    name_zh: 解耦表征
    description: Separating the factors behind the data.
    description_zh: 分离数据背后的各个因素。
    cues: [disentanglement, disentangled, independent component analysis, nonlinear ICA]
    hints: [disentangling]
  object-centric-learning:
    name: Object-centric learning
    name_zh: 以物体为中心的学习
    description: Representing a scene as a set of objects.
    description_zh: 把场景表示为一组物体。
    cues: [object-centric, slot attention, object discovery]
  semi-supervised-learning:
    name: Semi-supervised learning
    name_zh: 半监督学习
    description: Learning from a few labels and much unlabelled data.
    description_zh: 从少量标签和大量无标签数据中学习。
    cues: [semi-supervised]
    related: [pseudo-label, pseudo-labeling, self-training, category discovery, unlabeled data]
  transfer-learning:
    name: Transfer learning
    name_zh: 迁移学习
    description: Reusing what was learned on one task for another.
    description_zh: 把在一个任务上学到的知识用于另一个任务。
    cues: [transfer learning, knowledge transfer, negative transfer]
    hints: [transferability]
    related: [transfer]
    except: [adversarial transferability]
  domain-adaptation:
    name: Domain adaptation
    name_zh: 领域自适应
    description: Moving a model from a source domain to a target.
    description_zh: 把模型从源域迁移到目标域。
    cues: [domain adaptation, source-free, UDA, domain-adaptive]
    hints: [cross-domain, target domain]
    related: [source domain]
  distribution-shift:
    name: Distribution shift
    name_zh: 分布偏移
    description: Working on data unlike the training set.
    description_zh: 应对与训练集不同的数据。
    cues: [distribution shift, out-of-distribution generalization, OOD generalization, covariate shift, domain shift,
      out-of-distribution, OOD, concept drift, label shift, distributional shift]
    except: [out-of-distribution detection, OOD detection]
  domain-generalization:
    name: Domain generalization
    name_zh: 领域泛化
    description: Training on some domains to work in unseen ones.
    description_zh: 在若干域上训练，以适用于未见过的域。
    cues: [domain generalization, invariant risk minimization, invariant learning, domain-generalized,
      domain-generalizable]
    hints: [unseen domain]
  spurious-correlations:
    name: Spurious correlations
    name_zh: 虚假相关
    description: Shortcuts that models learn in place of the task.
    description_zh: 模型学到的捷径，而非任务本身。
    cues: [spurious correlation, spurious, shortcut learning, group robustness, sub-population shift]
    hints: [shortcut, worst-group]
  test-time-adaptation:
    name: Test-time adaptation
    name_zh: 测试时自适应
    description: Updating a model on the data that it is tested on.
    description_zh: 用测试数据更新模型。
    cues: [test-time adaptation, test-time training, TTA, test-time learning, test-time prompt tuning, TTT]
    related: [test-time optimization]
  continual-learning:
    name: Continual learning
    name_zh: 持续学习
    description: Learning new tasks without forgetting old ones.
    description_zh: 学习新任务而不遗忘旧任务。
    cues: [continual learning, continual, catastrophic forgetting, life-long learning, incremental learning,
      class-incremental, loss of plasticity, plasticity loss, lifelong]
    related: [forgetting]
  meta-learning:
    name: Meta-learning
    name_zh: 元学习
    description: Learning how to learn.
    description_zh: 学习如何学习。
    cues: [meta-learning, learning to learn, MAML, meta-reinforcement learning, meta-RL, meta-learn, meta-learned,
      meta-learner]
    related: [hyper-network, learned optimizer, learning to optimize, meta-training]
  few-shot-learning:
    name: Few-shot learning
    name_zh: 少样本学习
    description: Learning new classes or tasks from a handful of examples.
    description_zh: 从少量样本中学习新类别或新任务。
    cues: [few-shot, one-shot learning, low-shot]
    related: [few labeled]
  zero-shot-learning:
    name: Zero-shot and open-vocabulary learning
    name_zh: 零样本与开放词汇学习
    description: Handling classes and tasks never seen in training.
    description_zh: 处理训练中从未出现的类别和任务。
    cues: [zero-shot, open-vocabulary]
  multi-task-learning:
    name: Multi-task learning
    name_zh: 多任务学习
    description: One model trained on several tasks at once.
    description_zh: 同时在多个任务上训练一个模型。
    cues: [multi-task, MTL, auxiliary task, gradient conflict]
  model-merging:
    name: Model merging
    name_zh: 模型合并
    description: Combining trained models in weight space.
    description_zh: 在权重空间中合并已训练的模型。
    cues: [model merging, task arithmetic, task vector, model fusion, model soup, merged model, LoRA merging,
      LLM merging]
    hints: [merging]
    related: [weight averaging, mode connectivity, weight space learning, merge]
    except: [token merging]
  curriculum-learning:
    name: Curriculum learning
    name_zh: 课程学习
    description: Ordering training from easy to hard.
    description_zh: 由易到难地安排训练。
    cues: [curriculum learning, curriculum, curricula, easy-to-hard]
    related: [environment design]
  compositionality:
    name: Compositional generalization
    name_zh: 组合泛化
    description: Handling new combinations and longer inputs.
    description_zh: 应对新的组合和更长的输入。
    cues: [compositional generalization, compositionality, systematic generalization, length generalization]
    hints: [compositional]
