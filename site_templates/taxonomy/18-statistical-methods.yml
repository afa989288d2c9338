slug: statistical-methods
name: Probability, statistics and causality
name_zh: 概率、统计与因果
topics:
  uncertainty:
    name: Uncertainty quantification
    name_zh: 不确定性量化
    description: Saying how sure a prediction is.
    description_zh: 说明预测有多大把握。
    cues: [uncertainty, uncertainty quantification, uncertainty estimation, epistemic, aleatoric, evidential,
      selective prediction, selective classification]
    related: [abstention, conformal prediction]
  calibration:
    name: Calibration
    name_zh: 校准
    description: Making confidence match accuracy.
    description_zh: 让置信度与准确率相符。
    cues: [calibration, confidence estimation, miscalibration, multi-calibration]
    hints: [calibrated]
    related: [over-confidence]
    except: [camera calibration, calibration data, calibration set, extrinsic calibration, logit calibration,
      feature calibration, distribution calibration, prototype calibration, sensor calibration]
    needs: [confidence, confident, uncertainty, probability, probabilistic, over-confident, over-confidence,
      calibration error, miscalibration, multi-calibration, prediction, predictor, classifier, forecast, forecaster]
  conformal-prediction:
    name: Conformal prediction
    name_zh: 共形预测
    description: Prediction sets with guaranteed coverage.
    description_zh: 具有覆盖率保证的预测集。
    cues: [conformal, prediction set, coverage guarantee]
    related: [prediction interval]
  bayesian-inference:
    name: Bayesian inference
    name_zh: 贝叶斯推断
    description: Computing and approximating posteriors.
    description_zh: 计算和近似后验分布。
    cues: [Bayesian, Bayesian inference, variational inference, Bayesian neural network, simulation-based inference,
      amortized inference, approximate inference, probabilistic inference, Laplace approximation, neural process]
    hints: [posterior]
    except: [Bayesian optimization]
  variational-inference:
    name: Variational inference
    name_zh: 变分推断
    description: Fitting a simple distribution to a hard one.
    description_zh: 用简单分布拟合难以处理的分布。
    cues: [variational inference, variational Bayes, ELBO, Stein variational, variational Bayesian,
      evidence lower bound]
  sampling:
    name: Sampling and Monte Carlo
    name_zh: 采样与蒙特卡洛
    description: Drawing from distributions known only up to a constant.
    description_zh: 从归一化常数未知的分布中采样。
    cues: [MCMC, Markov chain Monte Carlo, Langevin, Monte Carlo, importance sampling, neural sampler,
      Boltzmann generator, diffusion sampler, particle filter, Gibbs sampling]
    hints: [sampling, sampler]
    except: [Monte Carlo tree search, Thompson sampling, speculative sampling, negative sampling]
  gflownets:
    name: GFlowNets
    name_zh: 生成流网络
    description: Sampling objects in proportion to a reward.
    description_zh: 按与奖励成正比的概率对对象采样。
    cues: [GFlowNet, generative flow network]
  kernels:
    name: Kernel methods
    name_zh: 核方法
    description: Learning with similarity functions.
    description_zh: 借助相似度函数学习。
    cues: [kernel method, reproducing kernel, RKHS, kernel regression, kernel ridge, support vector, kernel learning]
    hints: [kernel]
    related: [neural tangent kernel, maximum mean discrepancy, random feature]
    except: [GPU kernel, CUDA kernel, kernel generation, Triton kernel, attention kernel, kernel fusion,
      convolution kernel, kernel size]
  gaussian-processes:
    name: Gaussian processes
    name_zh: 高斯过程
    description: Bayesian models of whole functions.
    description_zh: 对整个函数建模的贝叶斯模型。
    cues: [Gaussian process]
  optimal-transport:
    name: Optimal transport
    name_zh: 最优传输
    description: Moving one distribution onto another at least cost.
    description_zh: 以最小代价把一个分布变为另一个分布。
    cues: [optimal transport, Wasserstein, Sinkhorn, Gromov, optimal transportation]
    related: [Schrödinger bridge]
  causal-inference:
    name: Causal inference
    name_zh: 因果推断
    description: Estimating and reasoning about the effects of actions.
    description_zh: 估计和推断行动的效应。
    cues: [causal inference, causal, causality, treatment effect, confounding, instrumental variable, confounder,
      causal effect, counterfactual inference, counterfactual estimation, counterfactual outcome]
    related: [counterfactual]
    except: [causal attention, causal mask, causal language model, counterfactual explanation, causal transformer,
      causal masking]
  causal-discovery:
    name: Causal discovery
    name_zh: 因果发现
    description: Learning causal structure and variables from data.
    description_zh: 从数据中学习因果结构与因果变量。
    cues: [causal discovery, causal structure learning, causal representation learning, structure learning,
      causal graph, Granger]
    related: [identifiability, Bayesian network, structural causal model]
    except: [graph structure learning]
  statistical-inference:
    name: Testing and estimation
    name_zh: 统计检验与估计
    description: Hypothesis tests, intervals and regression.
    description_zh: 假设检验、区间估计与回归。
    cues: [hypothesis testing, statistical inference, confidence interval, false discovery rate, two-sample test,
      independence test, linear regression, quantile regression, robust statistics, prediction-powered,
      mean estimation, independence testing, non-parametric regression, e-value]
  survival-analysis:
    name: Survival analysis
    name_zh: 生存分析
    description: Predicting the time until an event.
    description_zh: 预测距事件发生的时间。
    cues: [survival analysis, survival prediction, time-to-event, survival model, censored, competing risks]
  clustering:
    name: Clustering
    name_zh: 聚类
    description: Finding groups in data.
    description_zh: 在数据中发现群组。
    cues: [clustering, k-means]
    related: [community detection]
  multi-view-learning:
    name: Multi-view learning
    name_zh: 多视图学习
    description: Learning from several sets of features of the same items.
    description_zh: 从同一批对象的多组特征中学习。
    cues: [multi-view learning, multi-view clustering, multi-view classification, incomplete multi-view,
      multi-view representation learning, multi-view multi-label]
    hints: [multi-view]
  dimension-reduction:
    name: Dimension reduction
    name_zh: 降维
    description: Finding and drawing low-dimensional structure.
    description_zh: 发现低维结构并将其可视化。
    cues: [dimensionality reduction, dimension reduction, principal component analysis, PCA, t-SNE, UMAP,
      random projection]
  anomaly-detection:
    name: Anomaly detection
    name_zh: 异常检测
    description: Spotting outliers, defects and sudden changes.
    description_zh: 发现离群点、缺陷和突变。
    cues: [anomaly detection, anomaly, outlier detection, change-point detection, defect detection,
      change point localization]
    related: [fraud detection, fault diagnosis, one-class, anomalous]
  ood-detection:
    name: Out-of-distribution detection
    name_zh: 分布外检测
    description: Noticing inputs that a model was not trained for.
    description_zh: 察觉超出模型训练范围的输入。
    cues: [out-of-distribution detection, OOD detection, novelty detection, OOD sample, OOD detector]
    related: [open-set]
  tabular-data:
    name: Tabular data
    name_zh: 表格数据
    description: Learning from rows and columns.
    description_zh: 从行列形式的数据中学习。
    cues: [tabular, TabPFN]
    related: [feature engineering, relational database, feature selection]
  tree-ensembles:
    name: Decision trees and ensembles
    name_zh: 决策树与集成学习
    description: Trees, forests, boosting and other ways to combine predictors.
    description_zh: 决策树、森林、提升法及其他组合预测器的方法。
    cues: [decision tree, random forest, gradient boosting, tree ensemble, ensemble learning, boosted tree, AdaBoost,
      regression tree]
    hints: [boosting, ensemble]
  time-series:
    name: Time series
    name_zh: 时间序列
    description: Modelling data that unfold in time.
    description_zh: 对随时间展开的数据建模。
    cues: [time-series, multivariate time series]
    related: [temporal point process, event sequence]
  forecasting:
    name: Forecasting
    name_zh: 预测
    description: Predicting the future of series in time and space.
    description_zh: 预测时间和时空序列的未来。
    cues: [forecasting, time-series forecasting, forecast, spatio-temporal forecasting, traffic prediction,
      time-series prediction, spatio-temporal prediction]
  spatio-temporal-data:
    name: Spatio-temporal data
    name_zh: 时空数据
    description: Modelling what varies over both place and time, such as traffic.
    description_zh: 对交通等随地点和时间变化的现象建模。
    cues: [spatio-temporal, spatial-temporal, traffic prediction, traffic forecasting]
