/** A private certificate authority, and its certificate for a server on loopback. */

import { generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KeyCertPair } from "@grpc/grpc-js";
import { md, pki } from "node-forge";

const DAY_MS = 86_400_000;

function holder(name: string) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const pem = privateKey.export({ type: "pkcs1", format: "pem" }) as string;
  return { name: [{ name: "commonName", value: name }], pem, key: pki.privateKeyFromPem(pem) };
}
type Holder = ReturnType<typeof holder>;

function certify(subject: Holder, issuer: Holder, serialNumber: string, extension: object): string {
  const certificate = pki.createCertificate();
  certificate.serialNumber = serialNumber;
  certificate.publicKey = pki.setRsaPublicKey(subject.key.n, subject.key.e);
  certificate.validity.notAfter = new Date(Date.now() + DAY_MS);
  certificate.setSubject(subject.name);
  certificate.setIssuer(issuer.name);
  certificate.setExtensions([extension]);
  certificate.sign(issuer.key, md.sha256.create());
  return pki.certificateToPem(certificate);
}

export function makeCertificates(directory: string): { authorityFile: string; server: KeyCertPair } {
  const [authority, node] = [holder("ca"), holder("node")];
  const authorityFile = join(directory, "ca.crt");
  writeFileSync(
    authorityFile,
    certify(authority, authority, "01", { name: "basicConstraints", critical: true, cA: true }),
  );
  const ipAddress = { type: 7, ip: "127.0.0.1" };
  const certificate = certify(node, authority, "02", { name: "subjectAltName", altNames: [ipAddress] });
  return { authorityFile, server: { cert_chain: Buffer.from(certificate), private_key: Buffer.from(node.pem) } };
}
