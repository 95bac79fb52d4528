/** The part of the API that clients of every rule set rely on. The schema may add to it, and never depart from it. */
export const CONTRACT = `
scalar JSON
enum GameStatus { WAITING PLAYING FINISHED }
enum ActionCategory { PLAY META }
type Query { scenarios: [Scenario!]! game(id: ID!, as: ID): Game invitation(code: String!): InvitationPreview }
type Mutation {
  createGame(input: CreateGameInput!): CreateGamePayload!
  claimSeat(input: ClaimSeatInput!): ClaimSeatPayload!
  act(input: ActInput!): ActPayload!
}
type Subscription { gameUpdates(gameId: ID!, after: Int! = 0, as: ID): GameUpdate! }
type Scenario { id: ID! ruleSet: ID! title: String! sides: [ID!]! }
input CreateGameInput { scenario: ID! options: [ID!] bots: [BotInput!] referee: Boolean seed: String retryKey: String }
input BotInput { side: ID! kind: ID! = "tactical" }
type CreateGamePayload { game: Game! invitations: [Invitation!]! }
type Invitation { seat: ID! code: String! }
type InvitationPreview { seat: ID! game: Game! }
input ClaimSeatInput { code: String! name: String entropy: String retryKey: String }
type ClaimSeatPayload { gameId: ID! seat: ID! token: String! }
type Game {
  id: ID! scenario: Scenario! options: [ID!]! seeded: Boolean! seats: [Seat!]! status: GameStatus! viewer: ID!
  cursor: Int! awaiting: [ID!]! outcome: Outcome view(at: Int): GameView!
  events(after: Int! = 0, first: Int! = 200): [GameEvent!]! legalActions: [LegalAction!]!
}
type Seat { id: ID! name: String claimed: Boolean! bot: ID }
type Outcome { winner: ID summary: String! }
interface GameView { clock: String! json: JSON! version: Int! }
interface GameEvent { id: ID! cursor: Int! type: String! summary: String! rulings: [Ruling!]! json: JSON! }
type Ruling { rule: String! house: Boolean! table: String column: String modifiers: [Modifier!]! dice: [Int!]! result: String! }
type Modifier { rule: String! reason: String! value: Float! }
type LegalAction { kind: String! category: ActionCategory! label: String! example: JSON! }
input ActInput { gameId: ID! commandId: ID! expectedCursor: Int action: ActionInput! }
input ActionInput @oneOf { resign: Boolean }
type ActPayload { refusal: Refusal cursor: Int! events: [GameEvent!]! }
type Refusal { code: String! message: String! rule: String }
type GameUpdate { cursor: Int! events: [GameEvent!]! patch: JSON! viewVersion: Int! status: GameStatus! awaiting: [ID!]! }
`;
