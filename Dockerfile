# One image for every command: `iconix gateway` (the default), `iconix caller` and `iconix play`.
# It writes only uploads, to /tmp, so the rest of its file system can be read-only.

FROM python:3.14.8-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src

# Dependencies come first, so that a change of code does not fetch them again.
COPY pyproject.toml constraints.txt ./
RUN python -m venv --without-pip /opt/iconix \
    && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt \
    && python -m pip --python /opt/iconix/bin/python install --only-binary :all: --constraint constraints.txt --requirement requirements.txt

COPY README.md LICENSE ./
COPY shared shared
COPY services/gateway/iconix_gateway services/gateway/iconix_gateway
COPY services/caller services/caller
COPY cli cli
RUN python -m pip --python /opt/iconix/bin/python install --no-deps .

FROM python:3.14.8-slim-bookworm
COPY --from=build /opt/iconix /opt/iconix
ENV PATH=/opt/iconix/bin:$PATH PYTHONUNBUFFERED=1 PYTHONDONTWRITEBYTECODE=1
# A number, because Kubernetes cannot tell whether a name is root.
USER 10001:10001
EXPOSE 3000 9100
# No shell and no entry point: SIGTERM reaches the process, and each platform replaces the whole command.
CMD ["iconix", "gateway", "--metrics-port", "9100"]
