// `npm run generate` writes this from the schema. Do not edit it.

export interface Selections {
  readonly field: string;
  readonly choices: string;
  readonly questions: Readonly<Record<string, { readonly args: Readonly<Record<string, string>>; readonly fields: string }>>;
}

export const SELECTIONS: Readonly<Record<string, Selections>> = {
  "cwb": {
    "field": "cwb",
    "choices": "{pieces command hexes options}",
    "questions": {
      "map": {
        "args": {},
        "fields": "{name credit northAngle hexes{name row across level terrain} hexsides{hex direction road water crossing slope protective trench} features{id name kind road basis hexes} places{name hex basis}}"
      },
      "forces": {
        "args": {},
        "fields": "{side id name shortName kind command rating basis}"
      },
      "names": {
        "args": {},
        "fields": "{side of id name shortName parent}"
      },
      "turns": {
        "args": {},
        "fields": "{time night visibility basis}"
      },
      "reach": {
        "args": {
          "pieces": "[String!]!",
          "enterAt": "String",
          "formation": "CwbFormation",
          "offRoad": "Boolean",
          "overstacking": "Boolean",
          "facings": "Boolean",
          "within": "Float",
          "toward": "String",
          "side": "Side"
        },
        "fields": "{hex cost path byRoad halts overstacks inRadius toGo remaining facing frontFacings}"
      },
      "offers": {
        "args": {
          "piece": "String!",
          "kind": "String",
          "side": "Side"
        },
        "fields": "{kind choices{pieces command hexes options}}"
      },
      "targets": {
        "args": {
          "firers": "[String!]",
          "side": "Side"
        },
        "fields": "{hex atGuns firers}"
      },
      "fieldOfFire": {
        "args": {
          "piece": "String!",
          "hex": "String",
          "facing": "CwbDirection",
          "side": "Side"
        },
        "fields": ""
      },
      "sight": {
        "args": {
          "from": "String!",
          "to": "String!",
          "side": "Side"
        },
        "fields": "{clear range blockedAt rule reason}"
      },
      "fog": {
        "args": {
          "side": "Side"
        },
        "fields": ""
      },
      "previewFire": {
        "args": {
          "firers": "[String!]!",
          "target": "String!",
          "atGuns": "Boolean",
          "side": "Side"
        },
        "fields": "{firers{piece range points} firePoints modifiers{rule reason value multiplies basis} column odds{result chances} expectedLosses ammunition}"
      },
      "previewCloseCombat": {
        "args": {
          "pieces": "[String!]!",
          "hex": "String!",
          "side": "Side"
        },
        "fields": "{cost flank attackPoints}"
      },
      "previewOrder": {
        "args": {
          "command": "String!",
          "steps": "[CwbStepInput!]!",
          "text": "String",
          "goals": "[CwbGoalInput!]",
          "transfer": "CwbTransferInput",
          "wing": "CwbWingInput",
          "surprise": "Boolean",
          "method": "CwbMethod!",
          "side": "Side"
        },
        "fields": "{kind attacks cost arrives time modifiers{rule reason value multiplies basis} column odds{result chances} victoryPoints victoryPointsEachTurn}"
      },
      "previewInitiative": {
        "args": {
          "command": "String!",
          "for": "String",
          "steps": "[CwbStepInput!]",
          "text": "String",
          "goals": "[CwbGoalInput!]",
          "surprise": "Boolean",
          "side": "Side"
        },
        "fields": "{needs attacks chances modifiers{rule reason value multiplies basis}}"
      },
      "planMove": {
        "args": {
          "command": "String!",
          "to": "String!",
          "formation": "CwbMarchOrder",
          "frontTo": "String",
          "facing": "CwbDirection",
          "adjust": "[CwbAdjustmentInput!]",
          "warnings": "Boolean",
          "side": "Side"
        },
        "fields": "{actions ends{piece hex formation facing} charges{pieces hex} unmet{piece message rule} warnings{action code message rule} complete blind}"
      },
      "planOrders": {
        "args": {
          "command": "String!",
          "stance": "CwbStance",
          "flank": "CwbFlank",
          "commitReserve": "Boolean",
          "without": "[String!]",
          "adjust": "[CwbAdjustmentInput!]",
          "warnings": "Boolean",
          "thorough": "Boolean",
          "side": "Side"
        },
        "fields": "{actions ends{piece hex formation facing} charges{pieces hex} unmet{piece message rule} warnings{action code message rule} complete blind}"
      },
      "victoryTerms": {
        "args": {
          "side": "Side"
        },
        "fields": "{measure objectives{name hexes points side held lost} conditions casualtyInflicted casualtySuffered variants{id points group strength time}}"
      },
      "obligations": {
        "args": {
          "command": "String",
          "side": "Side"
        },
        "fields": "{command ownGround underWay corridor attacking mayClose fit pressing reserve lapsing lapses}"
      },
      "victoryHexes": {
        "args": {},
        "fields": "{hex objective scoresFor holder}"
      },
      "batteries": {
        "args": {},
        "fields": "{side id name startingGunPoints gunPoints}"
      },
      "score": {
        "args": {},
        "fields": "{union confederate winner level complete lines{side points reason} reasons needs{side level points wants}}"
      },
      "generalRules": {
        "args": {},
        "fields": "{kind name rule side condition inForce happened}"
      }
    }
  },
  "then-holler": {
    "field": "thenHoller",
    "choices": "{units targets distance options roadDistance}",
    "questions": {
      "map": {
        "args": {},
        "fields": "{name credit width depth features{name kind polygon{x y} line{x y} width} landmarks{name x y}}"
      },
      "zones": {
        "args": {},
        "fields": "{name side polygon{x y}}"
      },
      "orderOfBattle": {
        "args": {},
        "fields": "{id name side leader{id name nameBasis modifier modifierBasis} regiments{id name nameBasis stands standsBasis fatigueGrade fatigueGradeBasis elite} entry activatedBy}"
      },
      "measure": {
        "args": {
          "from": "TablePointInput!",
          "to": "TablePointInput!"
        },
        "fields": "{inches bearing terrain woods climbs smoke}"
      },
      "previewMovement": {
        "args": {
          "unit": "String!",
          "to": "TablePointInput",
          "via": "[TablePointInput!]",
          "charge": "String",
          "facing": "Float",
          "frontage": "Int",
          "lead": "Int",
          "newLead": "Int"
        },
        "fields": "{route{x y} inches allowance byRoad fatigueCost costs{rule reason value multiplies basis} position{x y} pose{x y facing} frontage lead footprint{standWidth standDepth stands{x y facing}} enemiesCharged disordered targets{kind target aspect combatGrade modifiers{rule reason value multiplies basis} fatigueCost range aimPoint{x y}}}"
      },
      "targets": {
        "args": {
          "unit": "String!",
          "newLead": "Int",
          "to": "TablePointInput",
          "facing": "Float",
          "frontage": "Int",
          "lead": "Int"
        },
        "fields": "{kind target aspect combatGrade modifiers{rule reason value multiplies basis} fatigueCost range aimPoint{x y}}"
      },
      "previewCombat": {
        "args": {
          "unit": "String!",
          "newLead": "Int",
          "to": "TablePointInput",
          "facing": "Float",
          "frontage": "Int",
          "lead": "Int",
          "target": "String!"
        },
        "fields": "{kind target aspect combatGrade modifiers{rule reason value multiplies basis} fatigueCost range aimPoint{x y}}"
      },
      "victoryTerms": {
        "args": {},
        "fields": "{passes standPoints leaderPoints objective{name side polygon{x y}} objectivePoints}"
      },
      "score": {
        "args": {},
        "fields": "{side startingStands standsLost leadersLost holdsObjective broken points}"
      }
    }
  },
  "fire-and-fury": {
    "field": "fireAndFury",
    "choices": "{units targets distance options}",
    "questions": {
      "map": {
        "args": {},
        "fields": "{name credit width depth features{name kind polygon{x y} line{x y} width} landmarks{name x y}}"
      },
      "zones": {
        "args": {
          "unit": "String"
        },
        "fields": "{name side polygon{x y}}"
      },
      "orderOfBattle": {
        "args": {},
        "fields": "{leader side name superior leaders units}"
      },
      "measure": {
        "args": {
          "from": "TablePointInput",
          "fromUnit": "String",
          "to": "TablePointInput",
          "toUnit": "String"
        },
        "fields": "{inches from{x y} to{x y} bearing inSight blockedBy}"
      },
      "previewManeuver": {
        "args": {
          "unit": "String!"
        },
        "fields": "{modifiers{rule reason value multiplies basis} odds{result chance}}"
      },
      "previewMove": {
        "args": {
          "unit": "String!",
          "to": "TablePointInput",
          "wheel": "Boolean",
          "steps": "[FireAndFuryStepInput!]",
          "orLess": "Boolean"
        },
        "fields": "{steps{kind inches degrees to{x y} facing formation} route{x y} pose{x y facing} formation footprint{standWidth standDepth stands{x y facing}} cost inchesLeft enemiesCharged rollsFirst}"
      },
      "previewAttach": {
        "args": {
          "leader": "String!",
          "unit": "String!",
          "via": "[TablePointInput!]"
        },
        "fields": "{route{x y} fullMove inchesLeft maneuverChanges{unit change}}"
      },
      "fieldOfFire": {
        "args": {
          "unit": "String!",
          "to": "TablePointInput",
          "wheel": "Boolean",
          "steps": "[FireAndFuryStepInput!]",
          "orLess": "Boolean"
        },
        "fields": "{polygon{x y} range targets{target fire{unit stands points range notes}} cannotFire}"
      },
      "targets": {
        "args": {
          "unit": "String!"
        },
        "fields": "{target fire{unit stands points range notes}}"
      },
      "previewFire": {
        "args": {
          "side": "Side!",
          "shots": "[FireAndFuryShotInput!]",
          "atWill": "Boolean",
          "only": "[String!]"
        },
        "fields": "{target contributions{unit stands points range notes} points row modifiers{rule reason value multiplies basis} odds{result chance}}"
      },
      "previewCharge": {
        "args": {
          "unit": "String!",
          "target": "String!"
        },
        "fields": "{move{steps{kind inches degrees to{x y} facing formation} route{x y} pose{x y facing} formation footprint{standWidth standDepth stands{x y facing}} cost inchesLeft enemiesCharged rollsFirst} attackers defenders attackerModifiers{rule reason value multiplies basis} defenderModifiers{rule reason value multiplies basis} odds{result chance}}"
      },
      "previewGesture": {
        "args": {
          "officer": "String!"
        },
        "fields": "{chanceLost chanceHeartens chanceDismays odds{result chance}}"
      },
      "planMove": {
        "args": {
          "command": "String!",
          "to": "TablePointInput!",
          "formation": "FireAndFuryFormation",
          "facing": "Float",
          "frontage": "Float",
          "adjust": "[FireAndFuryAdjustmentInput!]"
        },
        "fields": "{actions ends{unit steps{kind inches degrees to{x y} facing formation} route{x y} pose{x y facing} formation footprint{standWidth standDepth stands{x y facing}} rollsFirst}}"
      },
      "victoryTerms": {
        "args": {},
        "fields": "{lastTurn decisive marginal defender objectives{name side points polygon{x y}}}"
      },
      "fireChart": {
        "args": {},
        "fields": "{bands rows{name firers side points}}"
      },
      "score": {
        "args": {},
        "fields": "{side points objectives breakdown}"
      }
    }
  }
};

export const POSSIBLE_TYPES: Record<string, string[]> = {
  "GameEvent": [
    "CwbAdvanceNoted",
    "CwbAmmunitionChanged",
    "CwbArmyStatusChanged",
    "CwbBattleDecided",
    "CwbBridgeChanged",
    "CwbBridgeTried",
    "CwbBrigadeWrecked",
    "CwbCasualtiesCounted",
    "CwbCasualtiesTaken",
    "CwbChoiceAwaited",
    "CwbChoiceMade",
    "CwbChoiceOffered",
    "CwbCloseCombatBegan",
    "CwbCloseCombatDecided",
    "CwbCommandChanged",
    "CwbCommandNoted",
    "CwbDefensiveFireAsked",
    "CwbDestructionSeen",
    "CwbEntered",
    "CwbFaced",
    "CwbFireHeld",
    "CwbFirePointsCounted",
    "CwbFired",
    "CwbForceMarched",
    "CwbFormationChanged",
    "CwbGroundHeld",
    "CwbGunLossChecked",
    "CwbGunPointsChanged",
    "CwbInitiativeRolled",
    "CwbLeaderChecked",
    "CwbLoadChanged",
    "CwbLooseCannon",
    "CwbMoraleChanged",
    "CwbMoraleChecked",
    "CwbMoraleRolled",
    "CwbMoved",
    "CwbMustered",
    "CwbObedienceNoted",
    "CwbOddsWeighed",
    "CwbOrderProgressed",
    "CwbOrderWritten",
    "CwbPanicDemanded",
    "CwbPanicRolled",
    "CwbPhaseBegan",
    "CwbPiecesPlaced",
    "CwbPiecesRemoved",
    "CwbRadiusTested",
    "CwbRallyRolled",
    "CwbRecoveryMarked",
    "CwbReformingMarked",
    "CwbReinforcementsDue",
    "CwbResolutionPaused",
    "CwbRestacked",
    "CwbSeatFinished",
    "CwbSeatRecalled",
    "CwbSetUpBegan",
    "CwbSetUpEnded",
    "CwbSpecialRuleApplied",
    "CwbStackingTested",
    "CwbStacksSeen",
    "CwbStacksSighted",
    "CwbStaffChanged",
    "CwbStandingOrdersSet",
    "CwbStationTaken",
    "CwbStoppageChecked",
    "CwbStraggled",
    "CwbStragglersRecovered",
    "CwbTargetChosen",
    "CwbVariantsChosen",
    "FireAndFuryAdvanced",
    "FireAndFuryBattleDecided",
    "FireAndFuryChargeFought",
    "FireAndFuryCharged",
    "FireAndFuryChoiceMade",
    "FireAndFuryChoiceOffered",
    "FireAndFuryCombatEnded",
    "FireAndFuryDamaged",
    "FireAndFuryDefensiveFireAsked",
    "FireAndFuryDeployed",
    "FireAndFuryDisordered",
    "FireAndFuryFireDeclared",
    "FireAndFuryFireHeld",
    "FireAndFuryFired",
    "FireAndFuryGestureMade",
    "FireAndFuryLeaderAttached",
    "FireAndFuryLeaderChecked",
    "FireAndFuryLeaderDetached",
    "FireAndFuryLeaderLost",
    "FireAndFuryLeaderMoved",
    "FireAndFuryLeaderRecovered",
    "FireAndFuryLeaderReplaced",
    "FireAndFuryManeuvered",
    "FireAndFuryMoved",
    "FireAndFuryOrderDropped",
    "FireAndFuryPhaseBegan",
    "FireAndFuryPlaced",
    "FireAndFuryRallied",
    "FireAndFuryRanLow",
    "FireAndFuryRepaired",
    "FireAndFuryResupplied",
    "FireAndFuryRetreated",
    "FireAndFurySeatFinished",
    "FireAndFurySilenceServed",
    "FireAndFurySilenced",
    "FireAndFuryStandingOrdersSet",
    "FireAndFuryStandsLost",
    "FireAndFuryStandsRestored",
    "FireAndFuryUnitLost",
    "FireAndFuryWorksCleared",
    "GameActionTaken",
    "GameAdjudicated",
    "GameCancelled",
    "GameCommandsAssigned",
    "GameCorrected",
    "GameCreated",
    "GameDisputeAnswered",
    "GameDisputeRaised",
    "GameDisputeReplied",
    "GameDisputeSettled",
    "GameDisputeWithdrawn",
    "GameDrawAccepted",
    "GameDrawDeclined",
    "GameDrawOffered",
    "GameEnded",
    "GameHandedToStaff",
    "GameLeftToStaff",
    "GamePositionCopied",
    "GameRefereeActed",
    "GameResigned",
    "GameRewindDeclined",
    "GameRewindProposed",
    "GameRewindWithdrawn",
    "GameRewound",
    "GameSaid",
    "GameSeatAdded",
    "GameSeatClaimed",
    "GameSeatReissued",
    "GameSeatRetaken",
    "GameSettlementProposed",
    "GameStaffCalled",
    "GameStaffFormed",
    "GameStaffHalted",
    "GameStarted",
    "GameTakenFromStaff",
    "GameTimeClaimed",
    "GameUndone",
    "GameVerdictAmended",
    "ThenHollerBattleDecided",
    "ThenHollerCardTurned",
    "ThenHollerCommandRolled",
    "ThenHollerDeckShuffled",
    "ThenHollerFired",
    "ThenHollerLeadChanged",
    "ThenHollerLeaderCorrected",
    "ThenHollerLeaderMoved",
    "ThenHollerLeaderPlaced",
    "ThenHollerLeaderRisked",
    "ThenHollerMoved",
    "ThenHollerMustered",
    "ThenHollerOrderEnded",
    "ThenHollerPushed",
    "ThenHollerRecovered",
    "ThenHollerRegimentCorrected",
    "ThenHollerRegimentLost",
    "ThenHollerRegimentPlaced",
    "ThenHollerReserveActivated",
    "ThenHollerRouted",
    "ThenHollerSetUpBegan",
    "ThenHollerSmokeCleared",
    "ThenHollerSmokeLaid",
    "ThenHollerStandLost",
    "ThenHollerStandingOrdersSet",
    "ThenHollerStruck"
  ],
  "GameView": [
    "CwbView",
    "FireAndFuryView",
    "ThenHollerView"
  ]
};

export const PLAIN_TYPES: readonly string[] = [
  "AcceptanceTime",
  "ActAllPayload",
  "ActPayload",
  "AddWebhookPayload",
  "Analytics",
  "Battlefield",
  "BloodyPlace",
  "Cause",
  "Chances",
  "ClaimSeatPayload",
  "Correctable",
  "Course",
  "CreateGamePayload",
  "CreatePlayerPayload",
  "CreateReadOnlyTokenPayload",
  "CwbAcceptanceOdds",
  "CwbAdvance",
  "CwbArmy",
  "CwbArmyStatus",
  "CwbBattery",
  "CwbBound",
  "CwbBridge",
  "CwbBrigade",
  "CwbCasualties",
  "CwbChargePreview",
  "CwbChoice",
  "CwbChoices",
  "CwbCommand",
  "CwbCommandFireOrder",
  "CwbCommandView",
  "CwbCondition",
  "CwbCounter",
  "CwbExpectedArrival",
  "CwbFatigue",
  "CwbFeature",
  "CwbFireOdds",
  "CwbFirePreview",
  "CwbFiredOn",
  "CwbFirer",
  "CwbGeneralRule",
  "CwbGoal",
  "CwbHex",
  "CwbHexside",
  "CwbInitiativePreview",
  "CwbLastSeen",
  "CwbLosses",
  "CwbMap",
  "CwbName",
  "CwbNearest",
  "CwbNeed",
  "CwbNoRefund",
  "CwbObedienceNote",
  "CwbObjective",
  "CwbObligations",
  "CwbOffer",
  "CwbOrder",
  "CwbOrderPreview",
  "CwbPiece",
  "CwbPieceView",
  "CwbPlace",
  "CwbPlanWarning",
  "CwbPlannedCharge",
  "CwbPlannedPiece",
  "CwbPoints",
  "CwbQuestions",
  "CwbReachable",
  "CwbReinforcement",
  "CwbScenarioQuestions",
  "CwbScore",
  "CwbSeat",
  "CwbSight",
  "CwbStack",
  "CwbStaff",
  "CwbStandingOrders",
  "CwbStation",
  "CwbStep",
  "CwbTarget",
  "CwbTransfer",
  "CwbTurn",
  "CwbUnmetAdjustment",
  "CwbVariantTerms",
  "CwbVictoryHex",
  "CwbVictoryTerms",
  "CwbWaiting",
  "CwbWing",
  "Deadline",
  "DieRoll",
  "Difference",
  "Dispatch",
  "DispatchArrow",
  "DispatchItem",
  "DispatchLoss",
  "DispatchPlace",
  "Dispute",
  "DisputeReply",
  "Estimate",
  "Explanation",
  "FilterChoice",
  "FilterChoices",
  "FireAndFuryActivity",
  "FireAndFuryArrival",
  "FireAndFuryAttachPreview",
  "FireAndFuryChance",
  "FireAndFuryChargePreview",
  "FireAndFuryChoice",
  "FireAndFuryChoices",
  "FireAndFuryCombat",
  "FireAndFuryCommand",
  "FireAndFuryCommander",
  "FireAndFuryContact",
  "FireAndFuryContribution",
  "FireAndFuryDeclaration",
  "FireAndFuryFieldOfFire",
  "FireAndFuryFireChart",
  "FireAndFuryFirePreview",
  "FireAndFuryFireRow",
  "FireAndFuryGesturePreview",
  "FireAndFuryLeader",
  "FireAndFuryManeuverChange",
  "FireAndFuryManeuverPreview",
  "FireAndFuryMeasurement",
  "FireAndFuryMovePlan",
  "FireAndFuryMovePreview",
  "FireAndFuryObjective",
  "FireAndFuryPlannedEnd",
  "FireAndFuryQuestions",
  "FireAndFuryRating",
  "FireAndFuryScenarioQuestions",
  "FireAndFuryScore",
  "FireAndFurySeat",
  "FireAndFuryShot",
  "FireAndFurySideOrders",
  "FireAndFuryStandingOrders",
  "FireAndFuryStep",
  "FireAndFuryTarget",
  "FireAndFuryUnit",
  "FireAndFuryUnitRecord",
  "FireAndFuryVictoryTerms",
  "FireEffect",
  "ForkOrigin",
  "FormationCasualties",
  "Fortune",
  "Game",
  "GameLuck",
  "GamePage",
  "GameSummary",
  "GameUpdate",
  "GroundFeature",
  "GroundPoint",
  "Invitation",
  "InvitationPreview",
  "Landmark",
  "LeaderLoss",
  "LegalAction",
  "Legality",
  "Luck",
  "MeanStanding",
  "Modifier",
  "Moment",
  "MovePlan",
  "OrderAcceptance",
  "Outcome",
  "PhaseStart",
  "PinnedFile",
  "PinnedScenario",
  "PlaceCasualties",
  "PlannedSeat",
  "Player",
  "PlayerGame",
  "PlayerGamePage",
  "PlayerRating",
  "PlayerResults",
  "PlayerUpdate",
  "PlayoutProgress",
  "PurposeFortune",
  "Ratings",
  "ReadOnlyToken",
  "Receipt",
  "Refusal",
  "Remark",
  "RewindProposal",
  "Ruling",
  "Scales",
  "Scenario",
  "ScenarioAnalytics",
  "ScenarioCommand",
  "ScenarioOption",
  "Seat",
  "SeatDone",
  "SideOdds",
  "StaffInstruction",
  "StaffPlace",
  "StaffPost",
  "Swing",
  "TableFeature",
  "TableFootprint",
  "TableLandmark",
  "TableMap",
  "TablePoint",
  "TablePose",
  "TableZone",
  "ThenHollerAttack",
  "ThenHollerAttackPreview",
  "ThenHollerCard",
  "ThenHollerChoices",
  "ThenHollerCommand",
  "ThenHollerLeader",
  "ThenHollerListedLeader",
  "ThenHollerListedRegiment",
  "ThenHollerMeasurement",
  "ThenHollerMovePlan",
  "ThenHollerMovePreview",
  "ThenHollerOrder",
  "ThenHollerQuestions",
  "ThenHollerRegiment",
  "ThenHollerScenarioQuestions",
  "ThenHollerScore",
  "ThenHollerSideOrders",
  "ThenHollerSmoke",
  "ThenHollerStandingOrders",
  "ThenHollerUnit",
  "ThenHollerVictoryTerms",
  "TurnCasualties",
  "TurnChances",
  "TurnStanding",
  "UnitCasualties",
  "UnitPosition",
  "UnitReference",
  "UnratedGames",
  "VictoryLevel",
  "Warning",
  "Webhook",
  "WinRate"
];

export const ROOT_ANSWERS: readonly string[] = [
  "Analytics",
  "Game",
  "GamePage",
  "InvitationPreview",
  "Player",
  "ReadOnlyToken",
  "Scenario",
  "Webhook"
];
