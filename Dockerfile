# The web app by default; any other command can follow the image's name. See docs/operations.md.

FROM python:3.14-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY camreid camreid
COPY weights weights
RUN python -m venv /opt/camreid && /opt/camreid/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.14-slim
COPY --from=build /opt/camreid /opt/camreid
RUN useradd --uid 1000 --create-home camreid && install -d -o camreid -m 700 /data
ENV PATH=/opt/camreid/bin:$PATH CAMREID_DB=/data/site.db CAMREID_CACHE=/data/cache
USER camreid
WORKDIR /data
VOLUME /data
EXPOSE 8765
ENTRYPOINT ["camreid"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8765", "--no-open"]
