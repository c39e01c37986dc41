# One image for every service. From the root of the repository:
#
#     docker build --file deploy/Dockerfile --tag landlord:0.4.0 .

FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.lock tools/install-uv.sh ./
RUN sh install-uv.sh /opt/uv && /opt/uv/bin/uv venv --python python3 /opt/landlord
COPY README.md pyproject.toml ./
COPY gateway gateway
COPY landlord landlord
COPY proto proto
COPY services services
# Compiled now, since the file system is read-only when it runs.
RUN /opt/uv/bin/uv pip install --python /opt/landlord/bin/python --compile-bytecode --link-mode copy \
    --constraints requirements.lock --build-constraints requirements.lock .
# It only fetches programs for `landlord up`.
RUN /opt/uv/bin/uv pip uninstall --python /opt/landlord/bin/python py-rattler

FROM python:3.11-slim
COPY --from=build /opt/landlord /opt/landlord
ENV PATH=/opt/landlord/bin:$PATH LANDLORD_HOST=0.0.0.0 LANDLORD_METRICS_PORT=9100
USER 10001:10001
EXPOSE 8080 9100 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['LANDLORD_METRICS_PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["landlord"]
CMD ["--help"]
