/** Reads what `libraryTypes` wrote. */
import ts from "typescript";

export type Declared = ts.TypeAliasDeclaration | ts.ClassDeclaration | ts.SignatureDeclaration;

interface Export {
  readonly name: string;
  readonly isValue: boolean;
  readonly type: ts.TypeNode;
}

function exportOf(statement: ts.Statement): [string, Export] {
  const isValue = ts.isVariableStatement(statement);
  const { name, type } = isValue ? statement.declarationList.declarations[0] : (statement as ts.TypeAliasDeclaration);
  return [`${isValue ? "value" : "type"} ${name.getText()}`, { name: name.getText(), isValue, type: type! }];
}

export function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}

interface Members {
  readonly fields: Map<string, { readonly type: ts.TypeNode; readonly isOptional: boolean }>;
  readonly signatures: ts.SignatureDeclaration[];
}

/** Of an object, a class or a function. An index signature is a field, named for its keys. */
export function membersOf(node: ts.Node): Members | undefined {
  if (ts.isFunctionTypeNode(node)) return { fields: new Map(), signatures: [node] };
  if (!ts.isTypeLiteralNode(node) && !ts.isClassDeclaration(node)) return undefined;
  const members: Members = { fields: new Map(), signatures: [] };
  for (const member of node.members) {
    if (ts.isIndexSignatureDeclaration(member)) {
      members.fields.set(`[${member.parameters[0].type!.getText()}]`, { type: member.type, isOptional: true });
    } else if (ts.isPropertySignature(member) || ts.isPropertyDeclaration(member)) {
      members.fields.set(member.name.getText(), { type: member.type!, isOptional: member.questionToken !== undefined });
    } else members.signatures.push(member as ts.SignatureDeclaration);
  }
  return members;
}

export class TypeFile {
  readonly modules = new Map<string, Map<string, Export>>();
  private readonly declarations = new Map<string, ts.TypeAliasDeclaration | ts.ClassDeclaration>();

  constructor(text: string) {
    const file = ts.createSourceFile("library.ts", text, ts.ScriptTarget.Latest, true);
    const [fault] = (file as any).parseDiagnostics as ts.DiagnosticWithLocation[];
    if (fault)
      throw new Error(`The library's types cannot be read at: ${text.slice(fault.start - 80, fault.start + 80)}`);
    for (const statement of file.statements) {
      if (ts.isModuleDeclaration(statement)) {
        this.modules.set(statement.name.text, new Map((statement.body as ts.ModuleBlock).statements.map(exportOf)));
      } else this.declarations.set((statement as ts.ClassDeclaration).name!.text, statement as ts.ClassDeclaration);
    }
  }

  /** Nothing, for a type parameter or a type of another package. */
  declarationOf(node: ts.Node): ts.TypeAliasDeclaration | ts.ClassDeclaration | undefined {
    return ts.isTypeReferenceNode(node) ? this.declarations.get(node.typeName.getText()) : undefined;
  }

  /** What a name stands for. Any other type is its own body. */
  bodyOf(node: ts.Node): ts.Node {
    const declaration = this.declarationOf(node);
    return declaration && ts.isTypeAliasDeclaration(declaration) ? declaration.type : (declaration ?? node);
  }

  /** The members of a union, with those of any union that it names. */
  kindsOf(node: ts.Node): ts.Node[] {
    if (ts.isParenthesizedTypeNode(node)) return this.kindsOf(node.type);
    if (ts.isUnionTypeNode(node)) return node.types.flatMap((member) => this.kindsOf(member));
    const body = this.bodyOf(node);
    const isPlain = body !== node && !(node as ts.TypeReferenceNode).typeArguments && !membersOf(body);
    return isPlain ? this.kindsOf(body) : [node];
  }
}
