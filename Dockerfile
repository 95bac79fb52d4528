FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The native addons come prebuilt, and `prepare` would build before the sources are here.
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

# This image has no system certificates and needs none: TLS to the database trusts the authorities built into Node.
FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/scenarios scenarios
COPY --from=build /app/dist dist

# Without ADJUTANT_STORE, games are kept in SQLite in the default directory below this one.
WORKDIR /var/lib/adjutant
RUN chown node:node .
VOLUME /var/lib/adjutant
USER node

ENV NODE_ENV=production ADJUTANT_HOST=0.0.0.0 ADJUTANT_PORT=4000
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["node", "-e", \
  "fetch('http://127.0.0.1:' + process.env.ADJUTANT_PORT + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve"]
