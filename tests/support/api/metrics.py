"""Reading a running service's Prometheus metrics."""

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import Cluster


def metric(server: Cluster, name: str, service: str = "gateway", **labels: str) -> float:
    families = text_string_to_metric_families(httpx.get(server.running(service)[0].metrics_url, verify=False).text)
    samples = (sample for family in families for sample in family.samples)
    return sum(sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items())
