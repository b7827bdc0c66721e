SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    balance bigint NOT NULL,
    bank text DEFAULT 'main'::text NOT NULL,
    holder text,
    CONSTRAINT ck_accounts_no_overdraft CHECK (((balance >= 0) OR (((id = ANY (ARRAY['issuer'::text, 'house'::text])) OR (id = (bank || '.issuer'::text))) OR (id = (bank || '.house'::text)))))
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.banks (
    id text NOT NULL,
    seed bigint,
    rules text,
    welcomes text DEFAULT '[]'::text NOT NULL,
    opened_at double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.bettors (
    player_id text NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE public.browsers (
    token_hash text NOT NULL,
    player_id text NOT NULL
);
CREATE TABLE public.casino (
    play_time double precision NOT NULL,
    notes bigint NOT NULL,
    ballast text NOT NULL,
    last_unchecked_transfer bigint NOT NULL
);
CREATE TABLE public.commands (
    id text NOT NULL,
    table_id text NOT NULL,
    player_id text NOT NULL,
    type text NOT NULL
);
CREATE TABLE public.links (
    token_hash text NOT NULL,
    player_id text NOT NULL,
    table_id text,
    expires_at double precision NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    joined_at double precision NOT NULL
);
CREATE TABLE public.plays (
    id bigint NOT NULL,
    table_id text NOT NULL,
    round bigint NOT NULL,
    seat integer NOT NULL,
    player_id text,
    net bigint NOT NULL,
    balance bigint,
    seen boolean DEFAULT true NOT NULL,
    bank text DEFAULT 'main'::text NOT NULL
);
CREATE SEQUENCE public.plays_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.plays_id_seq OWNED BY public.plays.id;
CREATE TABLE public.results (
    id text NOT NULL,
    table_id text NOT NULL,
    first_round bigint NOT NULL,
    result text NOT NULL
);
CREATE TABLE public.rounds (
    table_id text NOT NULL,
    round bigint NOT NULL,
    at double precision NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.tables (
    id text NOT NULL,
    version bigint NOT NULL,
    deadline double precision,
    state text NOT NULL,
    bank text DEFAULT 'main'::text NOT NULL,
    rules text
);
CREATE TABLE public.transfers (
    id bigint NOT NULL,
    cause text NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    target text NOT NULL,
    amount bigint NOT NULL,
    at double precision NOT NULL,
    bank text DEFAULT 'main'::text NOT NULL,
    CONSTRAINT ck_transfers_positive CHECK ((amount > 0))
);
CREATE SEQUENCE public.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transfers_id_seq OWNED BY public.transfers.id;
ALTER TABLE ONLY public.plays ALTER COLUMN id SET DEFAULT nextval('public.plays_id_seq'::regclass);
ALTER TABLE ONLY public.transfers ALTER COLUMN id SET DEFAULT nextval('public.transfers_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('house', -1000000, 'main', NULL);
INSERT INTO public.accounts VALUES ('jackpot', 1000000, 'main', NULL);
INSERT INTO public.accounts VALUES ('wallet:pdteklzjnhgm3qtrbsbz5s3z', 100000, 'main', 'pdteklzjnhgm3qtrbsbz5s3z');
INSERT INTO public.accounts VALUES ('wallet:m6efckfglccz7baw24bwl2wu', 100000, 'main', 'm6efckfglccz7baw24bwl2wu');
INSERT INTO public.accounts VALUES ('issuer', -300000, 'main', NULL);
INSERT INTO public.accounts VALUES ('wallet:cr7lgb6adqzmpltiyr3pnb2t', 100000, 'main', 'cr7lgb6adqzmpltiyr3pnb2t');
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:cr7lgb6adqzmpltiyr3pnb2t', 1000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', 'cr7lgb6adqzmpltiyr3pnb2t');
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', -4023000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', NULL);
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 949000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z');
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 102000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', NULL);
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', -976700, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', NULL);
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.jackpot', 1000700, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', NULL);
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 975000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', 'computer3');
INSERT INTO public.accounts VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 973000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu');
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.banks VALUES ('main', 1000000, '{"currency":"USD","min_ante":500,"max_ante":50000,"ante_step":100,"starting_chips":100000,"max_payout":null,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"jackpot_enabled":true,"stake":100,"seed":1000000,"contribution":"70%","pays_after_fold":false,"share_fixed_prizes":false,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":7500,"flush":5000,"straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0},"bonus":null,"swap":null}', '[100000]', 0);
INSERT INTO public.banks VALUES ('tournament-ph7d7ipnm4wj2u4iadfrjkjp', 1000000, '{"currency":"KRW","min_ante":5000,"max_ante":500000,"ante_step":1000,"starting_chips":1000000,"max_payout":null,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"jackpot_enabled":true,"stake":1000,"seed":1000000,"contribution":"70%","pays_after_fold":false,"share_fixed_prizes":false,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":7500,"flush":5000,"straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0},"bonus":{"min_bet":1000,"max_bet":10000,"pays":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":8,"two_pair":0,"pair":0,"high_card":0}},"swap":{"fee":2}}', '[1000000]', 1800000000);
INSERT INTO public.bettors VALUES ('pdteklzjnhgm3qtrbsbz5s3z', 'ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.bettors VALUES ('m6efckfglccz7baw24bwl2wu', 'ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.browsers VALUES ('86b7b85a4bfd1347398e293cc4a459065924aab1b2653d30f4b6834fa0f8c966', 'pdteklzjnhgm3qtrbsbz5s3z');
INSERT INTO public.casino VALUES (0, 0, '', 0);
INSERT INTO public.commands VALUES ('6519a6f16eb94bcd9873eb5a42738060', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'sit');
INSERT INTO public.commands VALUES ('34362d6a3cfa40bf81b0428fab89aad7', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'sit');
INSERT INTO public.commands VALUES ('758640200a534c95a818eb8fc38fe82c', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'add_bot');
INSERT INTO public.commands VALUES ('5d08cab688e14e4d840f9e713efbe6be', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'start');
INSERT INTO public.commands VALUES ('51798cad495a4fc6aa6b459d342d52ba', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'bet');
INSERT INTO public.commands VALUES ('3c3126164b6c4517a9c8fdf725085b8d', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'bet');
INSERT INTO public.commands VALUES ('60bf257095554c9f8a0f61ea10a0da9b', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'swap');
INSERT INTO public.commands VALUES ('bbcf1b54f3db44d999b7f4593b1ae411', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'call');
INSERT INTO public.commands VALUES ('bbb8fa9c156647749445cdcbfdc06acf', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'fold');
INSERT INTO public.commands VALUES ('a3d5fe07964b46d8844da0f44379a58f', 'ph7d7ipnm4wj2u4iadfrjkjp', 'cr7lgb6adqzmpltiyr3pnb2t', 'sit');
INSERT INTO public.commands VALUES ('ee22b8b6b7404fd7832835e0db259253', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'remove_player');
INSERT INTO public.commands VALUES ('4082de843c4c4f589d7f31cc7c61887d', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'rematch');
INSERT INTO public.commands VALUES ('a304da73a66c4ed89ef341278381d400', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'start');
INSERT INTO public.commands VALUES ('d6783bf067254ab291a1411091c12869', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'bet');
INSERT INTO public.commands VALUES ('770884cd08a648738002ddfedda6e57b', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'bet');
INSERT INTO public.commands VALUES ('08efa1e0d7d441c0951f2765bb794153', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'swap');
INSERT INTO public.commands VALUES ('e5b800a4b76049e792130b4f9797d977', 'ph7d7ipnm4wj2u4iadfrjkjp', 'm6efckfglccz7baw24bwl2wu', 'call');
INSERT INTO public.commands VALUES ('774bc11d260d46ff90a1c2674eaa5ee3', 'ph7d7ipnm4wj2u4iadfrjkjp', 'pdteklzjnhgm3qtrbsbz5s3z', 'pause');
INSERT INTO public.links VALUES ('5e65dfb0dad660a5dc68c7d4d4c8654166270e3169dd219e88e6334ee7c03e9d', 'pdteklzjnhgm3qtrbsbz5s3z', 'ph7d7ipnm4wj2u4iadfrjkjp', 1800000600);
INSERT INTO public.players VALUES ('pdteklzjnhgm3qtrbsbz5s3z', '민지', '161036311ae9c16cdbbbfffc1cc2aa8b65446a3fbb5c90962f7f8f594ec5e42a', 1800000000);
INSERT INTO public.players VALUES ('m6efckfglccz7baw24bwl2wu', 'Bold Heron', '2306c5cbdd86a3f94d2390133cee39303001b6ba6d609cb7a9a423da912ecfc7', 1800000000);
INSERT INTO public.players VALUES ('cr7lgb6adqzmpltiyr3pnb2t', 'Calm Crab', 'bc4d90e9768999340f8543e3cc3e2ed87aa53a301512f56eadb8dcecc23ad2ef', 1800000000);
INSERT INTO public.plays VALUES (1, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 1, 'pdteklzjnhgm3qtrbsbz5s3z', -11000, 989000, false, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.plays VALUES (2, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 2, 'm6efckfglccz7baw24bwl2wu', -27000, 973000, false, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.plays VALUES (3, 'ph7d7ipnm4wj2u4iadfrjkjp', 1, 3, NULL, 15000, NULL, false, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.results VALUES ('ori4ulzzn4w3dvdeo3zgh2et', 'ph7d7ipnm4wj2u4iadfrjkjp', 1, '{"at": 1800000000.0, "currency": "KRW", "hands": 1, "played": 1, "standings": [{"seat": 3, "name": "Computer 3", "mark": null, "bot": true, "chips": 1015000, "place": 1, "out": false, "course": [1000000, 1015000]}, {"seat": 1, "name": "\ubbfc\uc9c0", "mark": null, "bot": false, "chips": 989000, "place": 2, "out": false, "course": [1000000, 989000]}, {"seat": 2, "name": "Bold Heron", "mark": null, "bot": false, "chips": 973000, "place": 3, "out": false, "course": [1000000, 973000]}]}');
INSERT INTO public.rounds VALUES ('ph7d7ipnm4wj2u4iadfrjkjp', 1, 1800000000, '{"table":"ph7d7ipnm4wj2u4iadfrjkjp","round":1,"format":2,"commitment":"03c2206a306308d514c51634e62d9e0c0427715aae79fb63f8c28cf63d4824d3","server_seed":"93791818c6ed537281b4ab4d9caf4c24252f36175fd1e7893fdd44cfc0f9efe3","deck":["Qh","Jd","3h","Ah","Qc","8c","4s","9h","Ad","7d","3d","9s","Qd","Ks","Kc","2s","4h","9c","Jh","8s","3c","Js","Tc","Qs","Kh","6s","Th","2d","6c","Kd","5c","Jc","2h","6d","5s","5d","Ts","Td","4d","7c","3s","6h","8d","2c","Ac","7s","7h","8h","9d","As","4c","5h"],"rules":{"currency":"KRW","min_ante":5000,"max_ante":500000,"ante_step":1000,"starting_chips":1000000,"max_payout":null,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"jackpot_enabled":true,"stake":1000,"seed":1000000,"contribution":"70%","pays_after_fold":false,"share_fixed_prizes":false,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":7500,"flush":5000,"straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0},"bonus":{"min_bet":1000,"max_bet":10000,"pays":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":8,"two_pair":0,"pair":0,"high_card":0}},"swap":{"fee":2}},"meter_before":1000700,"meter_after":1000700,"reseed":0,"dealer":{"cards":["5d","Ts","Td","4d","7c"],"category":"pair","qualifies":true},"seats":[{"seat":1,"seed":"","ante":10000,"jackpot":true,"cards":["Qh","Jd","3h","Ah","Qc"],"decision":"fold","automatic":false,"category":"pair","outcome":"fold","ante_net":-10000,"call_net":0,"coin":1000,"prize":0,"net":-11000,"bonus":0,"bonus_category":null,"bonus_net":0,"discarded":null,"drawn":null,"fee":0},{"seat":2,"seed":"\ud589\uc6b4","ante":5000,"jackpot":false,"cards":["8c","4s","9h","Ad","7d"],"decision":"call","automatic":false,"category":"high_card","outcome":"lose","ante_net":-5000,"call_net":-10000,"coin":0,"prize":0,"net":-27000,"bonus":2000,"bonus_category":"pair","bonus_net":-2000,"discarded":"4s","drawn":"6h","fee":10000},{"seat":3,"seed":"","ante":5000,"jackpot":false,"cards":["3d","9s","Qd","Ks","Kc"],"decision":"call","automatic":false,"category":"pair","outcome":"win","ante_net":5000,"call_net":10000,"coin":0,"prize":0,"net":15000,"bonus":0,"bonus_category":null,"bonus_net":0,"discarded":null,"drawn":null,"fee":0}]}');
INSERT INTO public.tables VALUES ('ph7d7ipnm4wj2u4iadfrjkjp', 18, 300, '{"format": 2, "host": "pdteklzjnhgm3qtrbsbz5s3z", "server_seed": "13154f163e6fab4ff154245581d6e003f8b2cdf6d818f96864f10ec24dbf3fec", "round": 2, "settings": {"min_ante": null, "max_ante": null, "betting_seconds": 30, "deciding_seconds": 30, "coach": false}, "seats": {"1": {"player": "pdteklzjnhgm3qtrbsbz5s3z", "seen": 0.0, "misses": 0, "passed": false, "since": 0, "gone": false}, "2": {"player": "m6efckfglccz7baw24bwl2wu", "seen": 0.0, "misses": 0, "passed": false, "since": 1, "gone": false}, "3": {"player": "computer", "seen": 0.0, "misses": 0, "passed": false, "since": 0, "gone": false}}, "bets": {"1": {"player": "pdteklzjnhgm3qtrbsbz5s3z", "wager": {"ante": 10000, "jackpot": true, "bonus": 0}, "seed": ""}, "2": {"player": "m6efckfglccz7baw24bwl2wu", "wager": {"ante": 5000, "jackpot": false, "bonus": 2000}, "seed": "\ud589\uc6b4"}, "3": {"player": "computer", "wager": {"ante": 5000, "jackpot": false, "bonus": 0}, "seed": ""}}, "rules": "{\"currency\":\"KRW\",\"min_ante\":5000,\"max_ante\":500000,\"ante_step\":1000,\"starting_chips\":1000000,\"max_payout\":null,\"pays\":{\"royal_flush\":100,\"straight_flush\":50,\"four_of_a_kind\":20,\"full_house\":7,\"flush\":5,\"straight\":4,\"three_of_a_kind\":3,\"two_pair\":2,\"pair\":1,\"high_card\":1},\"jackpot_enabled\":true,\"stake\":1000,\"seed\":1000000,\"contribution\":\"70%\",\"pays_after_fold\":false,\"share_fixed_prizes\":false,\"prizes\":{\"royal_flush\":\"100%\",\"straight_flush\":\"10%\",\"four_of_a_kind\":10000,\"full_house\":7500,\"flush\":5000,\"straight\":0,\"three_of_a_kind\":0,\"two_pair\":0,\"pair\":0,\"high_card\":0},\"bonus\":{\"min_bet\":1000,\"max_bet\":10000,\"pays\":{\"royal_flush\":1000,\"straight_flush\":200,\"four_of_a_kind\":100,\"full_house\":20,\"flush\":15,\"straight\":10,\"three_of_a_kind\":8,\"two_pair\":0,\"pair\":0,\"high_card\":0}},\"swap\":{\"fee\":2}}", "deal": {"deck": "Jh 4c 3s Js 9h 7d 3h 8s 4s As 5c Ah 8c 6c Qc 2c 2s 9s Ts 7s 8d 4d Td 5h Qd 5d 6s Qh Ac 7c Ad 7h 6h 5s 4h Th Jd Kh 8h Ks Jc 9d 3c Qs 9c Kc 3d 2h Tc 6d Kd 2d", "decisions": {"3": "fold", "2": "call"}, "timed_out": [], "discards": {"2": "3h"}}, "clock": null, "last_players": {"1": "pdteklzjnhgm3qtrbsbz5s3z", "2": "m6efckfglccz7baw24bwl2wu", "3": "computer"}, "unseated": [], "removed": ["cr7lgb6adqzmpltiyr3pnb2t"], "paused": true, "unattended": false, "tournament": {"hands": 1, "state": "playing", "number": 2, "played": 0, "entrants": {"1": {"player": "pdteklzjnhgm3qtrbsbz5s3z", "chips": 1000000, "out_after": null}, "2": {"player": "m6efckfglccz7baw24bwl2wu", "chips": 1000000, "out_after": null}, "3": {"player": "computer", "chips": 1000000, "out_after": null}}}}', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp', '{"currency":"KRW","min_ante":5000,"max_ante":500000,"ante_step":1000,"starting_chips":1000000,"max_payout":null,"pays":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"jackpot_enabled":true,"stake":1000,"seed":1000000,"contribution":"70%","pays_after_fold":false,"share_fixed_prizes":false,"prizes":{"royal_flush":"100%","straight_flush":"10%","four_of_a_kind":10000,"full_house":7500,"flush":5000,"straight":0,"three_of_a_kind":0,"two_pair":0,"pair":0,"high_card":0},"bonus":{"min_bet":1000,"max_bet":10000,"pays":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":8,"two_pair":0,"pair":0,"high_card":0}},"swap":{"fee":2}}');
INSERT INTO public.transfers VALUES (1, 'nus4642mjgq52jz6jwhv6w63', 'seed', 'house', 'jackpot', 1000000, 1800000000, 'main');
INSERT INTO public.transfers VALUES (2, 'pdteklzjnhgm3qtrbsbz5s3z', 'welcome', 'issuer', 'wallet:pdteklzjnhgm3qtrbsbz5s3z', 100000, 1800000000, 'main');
INSERT INTO public.transfers VALUES (3, 'e4xylmlcp5v2ez5lxafim3uy', 'seed', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.jackpot', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (4, 'm6efckfglccz7baw24bwl2wu', 'welcome', 'issuer', 'wallet:m6efckfglccz7baw24bwl2wu', 100000, 1800000000, 'main');
INSERT INTO public.transfers VALUES (5, 'cr7lgb6adqzmpltiyr3pnb2t', 'welcome', 'issuer', 'wallet:cr7lgb6adqzmpltiyr3pnb2t', 100000, 1800000000, 'main');
INSERT INTO public.transfers VALUES (6, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.pdteklzjnhgm3qtrbsbz5s3z', 'welcome', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (7, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.m6efckfglccz7baw24bwl2wu', 'welcome', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (8, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.computer3', 'welcome', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (9, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1@4', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 51000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (10, 'ph7d7ipnm4wj2u4iadfrjkjp/1/2@5', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 27000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (11, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'contribution', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.jackpot', 700, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (12, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'coin', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 300, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (13, 'ph7d7ipnm4wj2u4iadfrjkjp/1/3@5', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 25000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (14, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'loss', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 10000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (15, 'ph7d7ipnm4wj2u4iadfrjkjp/1/1', 'return', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 40000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (16, 'ph7d7ipnm4wj2u4iadfrjkjp/1/2', 'loss', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 27000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (17, 'ph7d7ipnm4wj2u4iadfrjkjp/1/3', 'return', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 25000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (18, 'ph7d7ipnm4wj2u4iadfrjkjp/1/3', 'win', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 15000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (19, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.cr7lgb6adqzmpltiyr3pnb2t', 'welcome', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:cr7lgb6adqzmpltiyr3pnb2t', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (20, 'ph7d7ipnm4wj2u4iadfrjkjp#1', 'unseed', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.jackpot', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 700, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (21, 'ph7d7ipnm4wj2u4iadfrjkjp#1#1', 'cash_out', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 989000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (22, 'ph7d7ipnm4wj2u4iadfrjkjp#1#1', 'buy_in', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (23, 'ph7d7ipnm4wj2u4iadfrjkjp#1#2', 'cash_out', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 973000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (24, 'ph7d7ipnm4wj2u4iadfrjkjp#1#2', 'buy_in', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (25, 'ph7d7ipnm4wj2u4iadfrjkjp#1#3', 'cash_out', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 1015000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (26, 'ph7d7ipnm4wj2u4iadfrjkjp#1#3', 'buy_in', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.issuer', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 1000000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (27, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1@13', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:pdteklzjnhgm3qtrbsbz5s3z', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 51000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (28, 'ph7d7ipnm4wj2u4iadfrjkjp/2/2@14', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:m6efckfglccz7baw24bwl2wu', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 27000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (29, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1', 'contribution', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.jackpot', 700, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (30, 'ph7d7ipnm4wj2u4iadfrjkjp/2/1', 'coin', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.house', 300, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
INSERT INTO public.transfers VALUES (31, 'ph7d7ipnm4wj2u4iadfrjkjp/2/3@14', 'bet', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.wallet:computer3', 'tournament-ph7d7ipnm4wj2u4iadfrjkjp.escrow:ph7d7ipnm4wj2u4iadfrjkjp', 25000, 1800000000, 'tournament-ph7d7ipnm4wj2u4iadfrjkjp');
SELECT pg_catalog.setval('public.plays_id_seq', 3, true);
SELECT pg_catalog.setval('public.transfers_id_seq', 31, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.browsers
    ADD CONSTRAINT browsers_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (id);
ALTER TABLE ONLY public.banks
    ADD CONSTRAINT pk_banks PRIMARY KEY (id);
ALTER TABLE ONLY public.bettors
    ADD CONSTRAINT pk_bettors PRIMARY KEY (player_id, table_id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT pk_commands PRIMARY KEY (id, table_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT pk_plays PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (table_id, round);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT pk_transfers PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT uq_accounts_id UNIQUE (id, bank);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT uq_plays_table_id UNIQUE (table_id, round, seat);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT uq_transfers_cause UNIQUE (cause, kind);
CREATE INDEX ix_accounts_holder ON public.accounts USING btree (holder);
CREATE INDEX ix_links_expires_at ON public.links USING btree (expires_at);
CREATE INDEX ix_plays_player_id ON public.plays USING btree (player_id, id);
CREATE INDEX ix_tables_deadline ON public.tables USING btree (deadline);
CREATE INDEX ix_transfers_target ON public.transfers USING btree (target) WHERE (kind = 'top_up'::text);
ALTER TABLE ONLY public.browsers
    ADD CONSTRAINT browsers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT fk_accounts_bank FOREIGN KEY (bank) REFERENCES public.banks(id);
ALTER TABLE ONLY public.bettors
    ADD CONSTRAINT fk_bettors_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.bettors
    ADD CONSTRAINT fk_bettors_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT fk_commands_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT fk_commands_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT fk_plays_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT fk_plays_table_id FOREIGN KEY (table_id, round) REFERENCES public.rounds(table_id, round);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT fk_tables_bank FOREIGN KEY (bank) REFERENCES public.banks(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_source FOREIGN KEY (source, bank) REFERENCES public.accounts(id, bank);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_target FOREIGN KEY (target, bank) REFERENCES public.accounts(id, bank);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
