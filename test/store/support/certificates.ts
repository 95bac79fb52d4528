/** A private certificate authority, made by the `openssl` command, and its certificate for a server on loopback. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KeyCertPair } from "@grpc/grpc-js";

export function makeCertificates(directory: string): { authorityFile: string; server: KeyCertPair } {
  const openssl = (line: string) => execFileSync("openssl", line.split(" "), { cwd: directory, stdio: "pipe" });
  const certify = (name: string, signer: string, extension: string) => {
    writeFileSync(join(directory, "extension"), extension);
    openssl(`ecparam -genkey -noout -name prime256v1 -out ${name}.key`);
    openssl(`req -new -key ${name}.key -subj /CN=${name} -out request`);
    openssl(`x509 -req -in request ${signer} -sha256 -days 1 -extfile extension -out ${name}.crt`);
  };
  certify("ca", "-signkey ca.key", "basicConstraints=critical,CA:TRUE");
  certify("node", "-CA ca.crt -CAkey ca.key -set_serial 2", "subjectAltName=IP:127.0.0.1");
  const read = (name: string) => readFileSync(join(directory, name));
  return {
    authorityFile: join(directory, "ca.crt"),
    server: { cert_chain: read("node.crt"), private_key: read("node.key") },
  };
}
