{{- if .Values.route.gke }}
apiVersion: networking.gke.io/v1
kind: GCPBackendPolicy
metadata:
  name: iconix-gateway
spec:
  default:
    # The default of 30 seconds would cut uploads off and, on a classic balancer, every WebSocket.
    timeoutSec: 86400
    connectionDraining: { drainingTimeoutSec: 30 }
  targetRef: { group: "", kind: Service, name: iconix-gateway }
---
# The balancer does not use the pods' probes.
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata:
  name: iconix-gateway
spec:
  default:
    checkIntervalSec: 5
    timeoutSec: 3
    unhealthyThreshold: 6
    config:
      type: HTTP
      httpHealthCheck: { portSpecification: USE_SERVING_PORT, requestPath: /readyz }
  targetRef: { group: "", kind: Service, name: iconix-gateway }
{{- end }}
