# docs/kubernetes.md says how to install this. Names are fixed, so each release needs a namespace of its own.

image:
  # No image is published: build the Dockerfile, and push it to a registry of yours.
  repository: iconix-bingo
  # Empty: the chart's version.
  tag: ""
  # Names of Secrets.
  pullSecrets: []

# The variables of docs/settings.md, as in `ICONIX_PUBLIC_URL: https://bingo.example`.
settings: {}
# A Secret of yours, if there is one, with those that are secret: ICONIX_ADMIN_TOKEN, AWS_SECRET_ACCESS_KEY and so on.
secretName: iconix-secrets

gateway:
  minReplicas: 2
  maxReplicas: 10
  resources:
    # One process uses one core at most, and a CPU limit would only make it stutter.
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 1Gi }

caller:
  replicas: 2
  resources:
    requests: { cpu: 100m, memory: 128Mi }
    # The caller and the child that decodes an upload, together.
    limits: { memory: 640Mi }

redis:
  # One pod with a volume. It has no password, so use it only where network policies are enforced.
  # With `false`, make the Secret iconix-redis with REDIS_URL.
  enabled: true
  maxmemory: 256mb
  storage: 2Gi
  # Empty: the cluster's default.
  storageClass: ""
  resources:
    # Rewriting the append-only file forks, which can double the memory in use.
    requests: { cpu: 100m, memory: 320Mi }
    limits: { memory: 640Mi }

network:
  # The ports of a Redis of your own: the usual ones, with TLS, and of Sentinel.
  redisPorts: [6379, 6380, 26379]
  # Whatever else the game may reach: a picture store, and the webhook.
  egressPorts: [443]

# A Gateway API route. Without it, point your own ingress at the Service iconix-gateway.
route:
  enabled: false
  hostnames: []
  # As in `[{ name: public, namespace: gateway-system }]`.
  parentRefs: []
  # For GKE's own Gateway controller.
  gke: false

# Scraping, alerts and the dashboard, for the Prometheus operator.
monitoring:
  enabled: false
  # kube-prometheus-stack picks up only monitors and rules that carry the name of its Helm release.
  labels: { release: kube-prometheus-stack }

probe:
  enabled: true
  # Empty: ICONIX_PUBLIC_URL, or without that the Service, which tries no proxy.
  url: ""
  everySeconds: 30

backups:
  enabled: true
  schedule: "17 2 * * *"
  timeZone: Etc/UTC
  keep: 14
  # For `keep` backups and one more, each with every picture. The volume outlives the release.
  storage: 10Gi
  storageClass: ""
  # A Secret with the REDIS_URL of a user who may back up, if the game's own may not.
  redisSecretName: iconix-redis
  # The file that the job iconix-restore reads. Empty: the newest.
  restoreFrom: ""

# For every pod.
nodeSelector: {}
tolerations: []
