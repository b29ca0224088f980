# Zueva, Kabirova and Kalaidin (2020), "Reducing Unintended Identity Bias in Russian Hate Speech
# Detection", Table 2: means over repeats. All models were trained on the authors' own corpus (vk);
# andrusyak and smetanin were outside benchmarks. One F1 is unreadable in our copy.
gmb_auc:
  cnn: {vk: 0.56, andrusyak: 0.51, smetanin: 0.53}
  cnn-multitask: {vk: 0.58, andrusyak: 0.52, smetanin: 0.53}
  attention: {vk: 0.60, andrusyak: 0.54, smetanin: 0.54}
  attention-multitask: {vk: 0.60, andrusyak: 0.54, smetanin: 0.54}
  attention-generated: {vk: 0.65, andrusyak: 0.58, smetanin: 0.57}
  attention-generated-multitask: {vk: 0.67, andrusyak: 0.59, smetanin: 0.58}
  attention-dropout: {vk: 0.61, andrusyak: 0.53, smetanin: 0.54}
  attention-dropout-multitask: {vk: 0.61, andrusyak: 0.54, smetanin: 0.58}
  attention-dropout-generated: {vk: 0.67, andrusyak: 0.55, smetanin: 0.59}
  attention-dropout-generated-multitask: {vk: 0.68, andrusyak: 0.56, smetanin: 0.60}
f1:
  cnn: {vk: 0.66, andrusyak: 0.59, smetanin: 0.78}
  cnn-multitask: {vk: 0.68, andrusyak: 0.61, smetanin: 0.80}
  attention: {vk: 0.71, andrusyak: 0.72, smetanin: 0.80}
  attention-multitask: {vk: 0.74, andrusyak: 0.69, smetanin: 0.82}
  attention-generated: {vk: 0.74, andrusyak: 0.70, smetanin: 0.83}
  attention-generated-multitask: {vk: 0.74, andrusyak: 0.70, smetanin: 0.84}
  attention-dropout: {vk: 0.65, andrusyak: 0.68, smetanin: 0.82}
  attention-dropout-multitask: {vk: 0.66, andrusyak: 0.69, smetanin: 0.83}
  attention-dropout-generated: {vk: 0.76, andrusyak: 0.71}
  attention-dropout-generated-multitask: {vk: 0.78, andrusyak: 0.73, smetanin: 0.86}
